// The figures and the verdict beside the board.
import { find, write } from './dom.js';
import { bestBoundOf, distanceOf } from './game.js';
import { plot } from './plot.js';
import { moves, say, translate } from './words.js';

/** @import { Game, Turn } from './game.js' */
/** @typedef {[tone: '' | 'good' | 'poor' | 'bad' | 'won', sentence: string]} Verdict */

const SOURCES = /** @type {const} */ ({ table: 'from a table', search: 'by search', proof: 'by proof' });

/** @param {number | undefined} value */
const figure = (value) => (value === Infinity ? '∞' : value ?? '…');

/** @param {Turn} turn */
export const isDead = (turn) => distanceOf(turn) === Infinity || bestBoundOf(turn)?.value === Infinity;

/** @param {Game} game @returns {Verdict} */
function finish({ line, cursor, turn }) {
  const shortest = distanceOf(line[0]);
  const count = say(turn.helped ? 'Solved in {}, with the engine’s help.' : 'Solved in {}.', moves(cursor));
  if (shortest === undefined) return ['won', count];
  return ['won', `${count} ${cursor === shortest
    ? say('There is no shorter way.')
    : say('The shortest is {}.', shortest)}`];
}

/** @param {Game} game @returns {Verdict} */
function verdictOf(game) {
  const { line, cursor, turn } = game;
  if (turn.position?.at_goal) return finish(game);
  if (isDead(line[0])) return ['bad', say('This puzzle has no solution.')];
  if (isDead(turn)) return ['bad', say('Dead end: there is no solution from here.')];
  const left = distanceOf(turn);
  if (left === undefined) {
    return ['', say(turn.search === 'done' ? 'This is too hard to settle within the server’s limits.' : 'Thinking…')];
  }
  const before = cursor > 0 ? distanceOf(line[cursor - 1]) : undefined;
  if (before === undefined) return ['', say('It can be done in {}. Your move.', moves(left))];
  if (left < before) return ['good', say('A best move: one closer.')];
  return ['poor', say(left === before ? 'No closer, and no further.' : 'That leads further away.')];
}

/** @param {string} banner @param {Verdict} verdict */
export function showVerdict(banner, [tone, sentence]) {
  find(banner, HTMLElement).dataset.tone = tone;
  write(`${banner} p`, sentence);
}

/** @param {Game} game */
export function showPanel(game) {
  const { line, cursor, turn } = game;
  const { result } = turn;
  const bound = bestBoundOf(turn);
  const shortest = distanceOf(line[0]);
  write('#made', cursor);
  write('#made-note', Number.isFinite(shortest) ? say('shortest: {}', figure(shortest)) : '');
  write('#bound', figure(bound?.value));
  write('#bound-note', translate(bound?.bound ?? ''));
  const limited = result?.status === 'limit';
  write('#left', limited ? `≥ ${result.lower_bound}` : figure(distanceOf(turn)));
  write('#left-note', limited ? say('proved so far') : result?.source ? say(SOURCES[result.source]) : '');
  find('#rescue', HTMLElement).hidden = !isDead(turn) || isDead(line[0]);
  showVerdict('#verdict', verdictOf(game));
  plot(find('#plot', SVGSVGElement), game);
}
