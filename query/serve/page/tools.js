// The editor's tools, and what a click on a cell does with each.
import { find, html, svg } from './dom.js';
import { aim, clear, cycleFrog, pieceAt, place, swapTiles, toggleWall } from './draft.js';
import { CELL, heartOf, outline } from './geometry.js';
import { say } from './words.js';

/** @import { Picture } from './api.js' */
/** @import { Point } from './geometry.js' */
/** @import { Sentence } from './words.js' */

/** @type {{name: Sentence, shape?: Point[], sign?: string}[]} */
const TOOLS = [
  { name: 'Square', shape: [[0, 0], [1, 0], [0, 1], [1, 1]] },
  { name: 'Upright', shape: [[0, 0], [0, 1]] },
  { name: 'Flat', shape: [[0, 0], [1, 0]] },
  { name: 'Single', shape: [[0, 0]] },
  { name: 'Corner', shape: [[0, 0], [0, 1], [1, 1]] },
  { name: 'Wall', sign: '▦' },
  { name: 'Goal', sign: '⚑' },
  { name: 'Erase', sign: '✕' },
];

let tool = TOOLS[0];

/** @param {typeof tool} tool */
function icon({ shape, sign = '' }) {
  const { width, height } = shape && shape.length < 3 ? heartOf(shape) : { width: 2, height: 2 };
  return svg('svg', { viewBox: `${(width / 2 - 1) * CELL} ${(height / 2 - 1) * CELL} 200 200`, 'aria-hidden': 'true' },
    shape ? svg('path', { class: 'icon-shape', d: outline(shape, 8, 18) })
      : svg('text', { class: 'icon-sign', x: CELL, y: CELL }, sign));
}

export function showTools() {
  find('#tools', HTMLElement).replaceChildren(...TOOLS.map((each) => {
    const radio = html('input', { type: 'radio', name: 'tool', class: 'unseen' });
    radio.checked = each === tool;
    radio.onchange = () => (tool = each);
    return html('label', {}, radio, icon(each), say(each.name));
  }));
}

/**
 * The draft after a click, or nothing if the tool waits for a second cell.
 * @param {Picture} draft @param {number} cell @param {number} first the cell it waits on, or -1
 */
export function applyTool(draft, cell, first) {
  if (draft.kind === 'frogs') return cycleFrog(draft, cell);
  if (draft.kind === 'tiles') return first < 0 ? undefined : swapTiles(draft, first, cell);
  if (tool.shape) return place(draft, tool.shape, cell);
  if (tool.name === 'Wall') return toggleWall(draft, cell);
  if (tool.name === 'Erase') return clear(draft, [cell]);
  const piece = pieceAt(draft, first);
  return piece && aim(draft, piece, cell);
}
