// The gallery: shelves of puzzles, each with a thumbnail and its difficulty.
import * as api from './api.js';
import { find, html, showTrouble, svg } from './dom.js';
import { writeLink } from './link.js';
import { draw } from './scene.js';
import { language, moves, say, translate } from './words.js';

/** @import { Spec } from './api.js' */
/** @typedef {{title: string, note?: string, spec: Spec}} Exhibit */

export const CLASSIC = '横刀立马';

/** The fewest moves at which each grade of difficulty begins. */
const GRADES = /** @type {const} */ ([[0, 'easy'], [20, 'moderate'], [45, 'tricky'], [70, 'hard'], [100, 'fiendish']]);

/** @type {Exhibit[]} */
const FROGS = [
  { title: 'Two a side', spec: { puzzle: 'frogs:2' } },
  { title: 'Three a side', spec: { puzzle: 'frogs:3' } },
  { title: 'Five a side', spec: { puzzle: 'frogs:5' } },
  { title: 'Three against five', spec: { puzzle: 'frogs:3,5' } },
  { title: 'Two gaps', spec: { puzzle: 'frogs:4,4,2' } },
  { title: 'Turning back', spec: { puzzle: '_>>>><<<<', backward: true } },
  { title: 'Long jumps', spec: { puzzle: 'frogs:4', backward: true, jump_any: true, max_jump: 2 } },
  { title: 'Ten a side', spec: { puzzle: 'frogs:10' } },
];

const LARGER = [
  ['The far corner', 'AABCD/AABCD/EEFFG/HIJJG/KL..M', '...../...../...../...AA/...AA'],
  ['Six by five', 'BAACD/BAACD/EEFFG/HIJJG/HL.../MNOPP', '...../...../...../...../.AA../.AA..'],
  ['Round the pillar', 'AABBC/AABDC/EF#DD/EGH../IIJ..', '...../...../..#../...AA/...AA'],
  ['Elbow room', 'AABBC/AABDC/EFFDD/EGH../IIJ..', '...../...../...../...AA/...AA'],
].map(([title, puzzle, goal]) => ({ title, spec: { puzzle, goal } }));

const TILES = [
  ['Five tiles', '4 5 0/1 2 3'],
  ['Eight tiles', '4 1 3/7 2 6/5 8 0'],
  ['The hardest eight', '8 6 7/2 5 4/3 0 1'],
  ['Fifteen tiles', '5 1 7 3/9 2 11 4/13 6 15 8/0 10 14 12'],
  ['Fifteen, shuffled', '2 7 11 5/13 0 9 4/14 1 8 6/10 3 12 15'],
].map(([title, puzzle]) => ({ title, spec: { puzzle, kind: 'tiles' } }));

/** @param {Exhibit} exhibit */
function card({ title, note, spec }) {
  const thumbnail = svg('svg', { 'aria-hidden': 'true' });
  const length = html('span', { class: 'aside' }, '…');
  const pips = html('span', { class: 'pips', role: 'img' });
  const href = writeLink({ spec, title: note ? '' : title, after: [] });
  const element = html('a', { class: 'card', href }, thumbnail, html('strong', {}, translate(title)),
    note && language() === 'en' ? html('span', { class: 'aside' }, note) : '', length, pips);

  const paint = async () => void draw(thumbnail, (await api.position(spec)).picture);
  const grade = () => api.measurePatiently(spec, () => element.checkVisibility(), (result) => {
    if (result.status === 'unsolvable') return void (length.textContent = say('no solution'));
    const least = result.length ?? result.lower_bound ?? 0;
    const reached = GRADES.filter(([from]) => least >= from);
    length.textContent = (result.status === 'limit' ? '≥ ' : '') + moves(least);
    pips.textContent = '●'.repeat(reached.length).padEnd(GRADES.length, '○');
    pips.ariaLabel = pips.title = say(reached[reached.length - 1][1]);
  });
  return { element, paint, grade };
}

/** The language that the shelves were last filled in. */
let stocked = '';

export async function showGallery() {
  if (stocked === language()) return;
  const named = (await api.layouts())
    .map(({ name, pinyin }) => ({ title: name, note: pinyin, spec: { puzzle: name } }));
  const shelves = [
    { heading: say('Frogs'), style: 'frogs', cards: FROGS.map(card) },
    { heading: say('Huarong Dao'), style: '', cards: named.map(card) },
    { heading: say('Numbered tiles'), style: '', cards: TILES.map(card) },
    { heading: say('Larger boards'), style: '', cards: LARGER.map(card) },
  ];
  find('#shelves', HTMLElement).replaceChildren(...shelves.flatMap(({ heading, style, cards }) => [
    html('h2', {}, heading),
    html('div', { class: `shelf ${style}` }, ...cards.map(({ element }) => element)),
  ]));
  const cards = shelves.flatMap((shelf) => shelf.cards);
  await Promise.all(cards.map(({ paint }) => paint()));
  stocked = language();
  for (const { grade } of cards) await grade();
}

const randomForm = find('#random', HTMLFormElement);
randomForm.addEventListener('submit', (event) => {
  event.preventDefault();
  const length = find('input', HTMLInputElement, randomForm).valueAsNumber;
  api.random({ puzzle: CLASSIC, length }).then(({ puzzle }) => {
    location.hash = writeLink({ spec: { puzzle }, title: 'A random layout', after: [] });
  }).catch(showTrouble);
});
