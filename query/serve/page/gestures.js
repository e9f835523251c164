// Turns the mouse, touch and keys into wishes to move a piece.
import { CELL, DIRECTIONS, pointOf } from './geometry.js';

/** @import { Board } from './board.js' */
/** @import { Point } from './geometry.js' */

/**
 * @typedef {object} Wishes
 * @property {(piece: number) => number[]} grab gives the cells that the piece can reach
 * @property {(piece: number, cell: number) => void} drop
 * @property {(piece: number) => void} tap
 * @property {(piece: number, direction: Point) => void} nudge
 */

const SLOP = 0.08; // cells that a finger may stray in a tap

/**
 * Walks from `place` toward the pointer through open cells, so that a piece goes round corners and
 * never through another. Gives the cell it gets to, and how it leans toward the next.
 * @param {Point} place @param {Point} pointer @param {(point: Point) => boolean} open
 * @returns {{place: Point, drawn: Point}}
 */
function follow([x, y], pointer, open) {
  const [dx, dy] = [pointer[0] - x, pointer[1] - y];
  const ways = [{ pull: Math.abs(dx), by: [Math.sign(dx), 0] }, { pull: Math.abs(dy), by: [0, Math.sign(dy)] }]
    .filter(({ by }) => open([x + by[0], y + by[1]]))
    .sort((a, b) => b.pull - a.pull);
  const { pull, by } = ways[0] ?? { pull: 0, by: [0, 0] };
  if (pull > 0.5) return follow([x + by[0], y + by[1]], pointer, open);
  return { place: [x, y], drawn: [x + by[0] * pull, y + by[1] * pull] };
}

/** @param {Board} board @param {number} piece @param {PointerEvent} press @param {Wishes} wishes */
function drag(board, piece, press, wishes) {
  const { columns } = board.picture;
  const { pieces } = board;
  const sprite = board.scenery.sprites[piece];
  const origin = pieces[piece].cells[0];
  const start = pointOf(origin, columns);
  const scale = CELL * (board.root.getScreenCTM()?.a ?? 1);
  const cellOf = (/** @type {Point} */ [x, y]) => (x >= 0 && x < columns ? y * columns + x : -1);
  const held = new AbortController();
  let place = start;
  let strayed = false;

  sprite.setPointerCapture(press.pointerId);
  sprite.classList.add('held');
  wishes.grab(piece);
  sprite.addEventListener('pointermove', (event) => {
    const [dx, dy] = [(event.clientX - press.clientX) / scale, (event.clientY - press.clientY) / scale];
    if (event.pointerId !== press.pointerId || board.pieces !== pieces) return;
    strayed ||= Math.hypot(dx, dy) > SLOP;
    const reach = [origin, ...wishes.grab(piece)];
    const next = follow(place, [start[0] + dx, start[1] + dy], (point) => reach.includes(cellOf(point)));
    place = next.place;
    board.glide(piece, next.drawn, '', 0);
  }, held);

  // The pointer is captured, so a release arrives from anywhere. Any other end puts the piece back.
  const end = (/** @type {Event} */ event) => {
    held.abort();
    sprite.classList.remove('held');
    const released = event.type === 'pointerup' && board.pieces === pieces;
    if (released && cellOf(place) !== origin) return wishes.drop(piece, cellOf(place));
    board.glide(piece, pointOf(board.pieces[piece].cells[0], columns), '', 100);
    if (released && !strayed) wishes.tap(piece);
  };
  sprite.addEventListener('pointerup', end, held);
  sprite.addEventListener('lostpointercapture', end, held);
  window.addEventListener('blur', end, held);
}

/** @param {Board} board @param {Wishes} wishes */
export function listen(board, wishes) {
  board.scenery.sprites.forEach((sprite, piece) => {
    sprite.addEventListener('pointerdown', (event) => {
      if (!board.leaps && event.isPrimary && event.button === 0) drag(board, piece, event, wishes);
    });
    // A screen reader clicks with no pointer, which leaves `detail` at 0.
    sprite.addEventListener('click', (event) => {
      if (board.leaps || event.detail === 0) wishes.tap(piece);
    });
    sprite.addEventListener('keydown', (event) => {
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      if (event.key.startsWith('Arrow')) wishes.nudge(piece, DIRECTIONS[event.key['Arrow'.length]]);
      else if (event.key === 'Enter' || event.key === ' ') wishes.tap(piece);
      else return;
      event.preventDefault();
    });
  });
}
