// Draws frogs on stones. A long row is folded into lines, like text.
import { svg } from './dom.js';
import { CELL } from './geometry.js';
import { say } from './words.js';

/** @import { Picture } from './api.js' */
/** @import { Point } from './geometry.js' */
/** @import { Scenery } from './scene.js' */

const BANK = 26;
const WIDE_POND = 1040; // on a wide screen, a short row gets open water at both ends
const SKY = 100;
const LINE = 1.4; // cells from one line of stones to the next

const colour = (/** @type {string} */ name) => (name === '>' ? 'rightward' : 'leftward');

/** @param {string} name */
function frog(name) {
  const facing = name === '>' ? '' : `matrix(-1 0 0 1 ${CELL} 0)`;
  return svg('g', { class: `piece ${colour(name)}` },
    svg('use', { href: '#frog', transform: facing }),
    svg('rect', { class: 'halo', x: 2, y: 6, width: CELL - 4, height: CELL - 6, rx: 18 }));
}

/** Lily pads and ripples along one bank. @param {Scenery['view']} view @param {number} y @param {number} seed */
function shore({ x, width }, y, seed) {
  return Array.from({ length: Math.floor(width / 130) }, (_, index) => {
    const jitter = ((index + seed) * 0.618) % 1;
    const transform = `translate(${x + index * 130 + 40 + jitter * 55} ${y + jitter * 26 - 13})`;
    return (index + seed) % 3
      ? svg('path', { class: 'ripple', transform, d: 'M-20 0q10-6 20 0t20 0' })
      : svg('path', { class: 'lily', transform, d: 'M0 0l24 5a28 11 0 1 1 3-9z' });
  });
}

/** @param {Picture} picture @returns {Scenery} */
export function pondScenery({ columns: stones, pieces, goal }) {
  const longest = Math.max(innerWidth < 520 ? 9 : 13, Math.sqrt(stones) * 1.3);
  const lines = Math.ceil(stones / longest);
  const perLine = Math.ceil(stones / lines);
  /** @type {(cell: number) => Point} */
  const at = (cell) => [cell % perLine, Math.floor(cell / perLine) * LINE];
  const shift = (/** @type {number} */ cell) => `translate(${at(cell).map((n) => n * CELL)})`;
  const [width, height] = [perLine * CELL, lines * LINE * CELL];
  const bank = innerWidth < 860 ? BANK : Math.max(BANK, (WIDE_POND - width) / 2);
  const view = { x: -bank, y: -SKY, width: width + 2 * bank, height: height + SKY + 70 };
  return {
    view,
    at,
    below: [
      svg('rect', { ...view, class: 'pond', rx: 28 }),
      ...shore(view, -SKY / 2, 2),
      ...shore(view, height + 26, 9),
      ...Array.from({ length: stones }, (_, cell) =>
        svg('use', { href: '#stone', transform: shift(cell) })),
      ...goal.map(({ name, cells }) => svg('path', {
        class: `destiny ${colour(name)}`,
        transform: shift(cells[0]),
        d: name === '>' ? 'M44 110l14 7-14 7z' : 'M56 110l-14 7 14 7z',
      })),
    ],
    sprites: pieces.map(({ name }) => frog(name)),
    names: pieces.map(({ name }) => say(name === '>' ? 'Green frog' : 'Orange frog')),
    above: [],
  };
}
