// Chooses the view from the address, and keeps the language and the theme.
import * as api from './api.js';
import { find, showTrouble, write } from './dom.js';
import { showEditor } from './editor.js';
import { CLASSIC, showGallery } from './gallery.js';
import { Game } from './game.js';
import { readLink, writeLink } from './link.js';
import { Play } from './play.js';
import { language, say, setLanguage, translate } from './words.js';

/** @import { Link } from './link.js' */

const FAMILIES = /** @type {const} */ ({ blocks: 'Huarong Dao', frogs: 'Frogs', tiles: 'Numbered tiles' });
const AIMS = /** @type {const} */ ({
  blocks: 'Bring the red piece to the dotted place.',
  frogs: 'Get the frogs past each other.',
  tiles: 'Put the numbers in order.',
});
const tabs = [...document.querySelectorAll('nav button')].filter((tab) => tab instanceof HTMLElement);

/** @type {Play | undefined} */
let play;
let visit = 0; // counts changes of address, so that a slow one cannot overtake the next

/** @param {string} view */
function reveal(view) {
  for (const tab of tabs) {
    const section = find(`#${tab.dataset.view}`, HTMLElement);
    const arriving = section.hidden && section.id === view;
    section.hidden = section.id !== view;
    tab.ariaCurrent = String(!section.hidden);
    if (arriving && visit > 1) {
      find('h1', HTMLElement, section).focus({ preventScroll: true });
      scrollTo(0, 0);
    }
  }
}

/** @param {Link} link */
async function start(link) {
  const mine = visit;
  const resumed = play && writeLink(play.link) === writeLink(link) ? play.game : undefined;
  const [game, layouts] = await Promise.all([resumed ?? Game.open(link.spec, link.after), api.layouts()]);
  if (mine !== visit) return;
  if (!resumed) play?.game.close();
  play?.rest();
  play = new Play(game, link.title);
  const kind = /** @type {keyof AIMS} */ (game.opening.picture.kind);
  const named = layouts.find(({ name, pinyin }) => [name, pinyin].includes(link.spec.puzzle));
  const title = translate(link.title) || named?.name || say(FAMILIES[kind]);
  write('#title', title);
  write('#subtitle', [say(AIMS[kind]), ...game.opening.notes].join(' '));
  document.title = `${title} · Leapslide`;
  reveal('play');
}

async function route() {
  visit++;
  showTrouble();
  play?.rest();
  const view = location.hash.slice(1);
  if (view !== 'gallery' && view !== 'editor') {
    return start(readLink(location.hash) ?? { spec: { puzzle: CLASSIC }, title: '', after: [] });
  }
  reveal(view);
  return view === 'gallery' ? showGallery() : showEditor(play?.game);
}

const navigate = () => route().catch(showTrouble);

/** @param {string | undefined} view */
function open(view) {
  const game = play ? writeLink(play.link) : '';
  // The address may lag behind the game; Back must find it whole.
  if (!find('#play', HTMLElement).hidden) history.replaceState(null, '', game);
  location.hash = view === 'play' ? game : `#${view}`;
}

for (const tab of tabs) tab.onclick = () => open(tab.dataset.view);

find('#language', HTMLElement).onclick = () => {
  localStorage.language = language() === 'en' ? 'zh' : 'en';
  setLanguage(localStorage.language);
  open(tabs.find((tab) => tab.ariaCurrent === 'true')?.dataset.view ?? 'play');
  navigate();
};

const { dataset } = document.documentElement;
find('#theme', HTMLElement).onclick = () => {
  const dark = dataset.theme ? dataset.theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  localStorage.theme = dataset.theme = dark ? 'light' : 'dark';
};

window.addEventListener('keydown', (event) => {
  const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : '';
  if ((key !== 'z' && key !== 'y') || find('#play', HTMLElement).hidden) return;
  event.preventDefault();
  find(key === 'y' || event.shiftKey ? '#redo' : '#undo', HTMLElement).click();
});

dataset.theme = localStorage.theme ?? '';
setLanguage(localStorage.language ?? navigator.language);
window.addEventListener('hashchange', navigate);
navigate();
