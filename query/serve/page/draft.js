// Changes to a picture being edited, and the text that it is sent to the engine as.
// A draft may be any nonsense: the engine says whether it is a puzzle.
import { pointOf, shapeOf } from './geometry.js';

/** @import { Picture, Piece } from './api.js' */
/** @import { Point } from './geometry.js' */

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** @param {Picture} draft @param {number} cell */
export const pieceAt = ({ pieces }, cell) => pieces.find(({ cells }) => cells.includes(cell));

/** The cells of `shape` put at `cell`, and pushed back inside the board; none if it cannot fit.
 * @param {Picture} draft @param {Point[]} shape @param {number} cell */
function stamp({ rows, columns }, shape, cell) {
  const [xs, ys] = [shape.map(([x]) => x), shape.map(([, y]) => y)];
  const [x, y] = pointOf(cell, columns);
  const left = Math.min(Math.max(x, -Math.min(...xs)), columns - 1 - Math.max(...xs));
  const top = Math.min(y, rows - 1 - Math.max(...ys));
  return left + Math.min(...xs) < 0 || top < 0 ? [] : shape.map(([dx, dy]) => (top + dy) * columns + left + dx);
}

/** Keeps just these pieces, and their goals. @param {Picture} draft @param {Piece[]} pieces */
function keep(draft, pieces) {
  return { ...draft, pieces, goal: draft.goal.filter((place) => pieces.some(({ name }) => name === place.name)) };
}

/** Removes whatever touches these cells. @param {Picture} draft @param {number[]} cells */
export function clear(draft, cells) {
  const pieces = draft.pieces.filter((piece) => !piece.cells.some((cell) => cells.includes(cell)));
  return { ...keep(draft, pieces), walls: draft.walls.filter((cell) => !cells.includes(cell)) };
}

/** @param {Piece[]} pieces */
function freeName(pieces) {
  const names = [...LETTERS, ...Array.from({ length: pieces.length }, (_, index) => `${index + 1}`)];
  return names.find((free) => pieces.every((piece) => piece.name !== free)) ?? '';
}

/** Blocks that share a name would read back as one wherever they touch; only soldiers never do.
 * @param {Picture} draft */
export function withOwnNames(draft) {
  const pieces = [...draft.pieces];
  pieces.forEach(({ name, cells }, index) => {
    const shared = pieces.findIndex((other) => other.name === name) < index && !'卒兵'.includes(name);
    if (shared && draft.kind === 'blocks') pieces[index] = { name: freeName(pieces), cells };
  });
  return { ...draft, pieces };
}

/** @param {Picture} draft @param {Point[]} shape @param {number} cell */
export function place(draft, shape, cell) {
  const cells = stamp(draft, shape, cell);
  const cleared = clear(draft, cells);
  const name = freeName(cleared.pieces);
  return cells.length ? { ...cleared, pieces: [...cleared.pieces, { name, cells }] } : draft;
}

/** @param {Picture} draft @param {number} cell */
export function toggleWall(draft, cell) {
  const cleared = clear(draft, [cell]);
  return draft.walls.includes(cell) ? cleared : { ...cleared, walls: [...cleared.walls, cell] };
}

/** Makes it the only goal that `piece` arrives at `cell`.
 * @param {Picture} draft @param {Piece} piece @param {number} cell */
export function aim(draft, { name, cells }, cell) {
  return { ...draft, goal: [{ name, cells: stamp(draft, shapeOf(cells, draft.columns), cell) }] };
}

/** Drops what no longer fits. @param {Picture} draft @param {number} rows @param {number} columns */
export function resize(draft, rows, columns) {
  const recount = (/** @type {number[]} */ cells) => cells
    .map((cell) => pointOf(cell, draft.columns))
    .flatMap(([x, y]) => (x < columns && y < rows ? [y * columns + x] : []));
  const fitting = (/** @type {Piece[]} */ pieces) => pieces.flatMap(({ name, cells }) =>
    (recount(cells).length === cells.length ? [{ name, cells: recount(cells) }] : []));
  const board = { ...draft, rows, columns, walls: recount(draft.walls), goal: fitting(draft.goal) };
  return keep(board, fitting(draft.pieces));
}

/** Gap, green frog, orange frog, gap again. @param {Picture} draft @param {number} cell */
export function cycleFrog(draft, cell) {
  const name = { '': '>', '>': '<' }[pieceAt(draft, cell)?.name ?? ''];
  return { ...draft, goal: [], pieces: [...clear(draft, [cell]).pieces, ...(name ? [{ name, cells: [cell] }] : [])] };
}

/** @param {Picture} draft @param {number} first @param {number} second */
export function swapTiles(draft, first, second) {
  const other = (/** @type {number} */ cell) => (cell === first ? second : cell === second ? first : cell);
  return { ...draft, pieces: draft.pieces.map(({ name, cells }) => ({ name, cells: cells.map(other) })) };
}

/** The board with just these pieces on it. @param {Picture} draft @param {Piece[]} pieces */
export function textOf(draft, pieces) {
  const { kind, rows, columns, walls } = draft;
  const empty = { frogs: '_', tiles: '0' }[kind] ?? '.';
  const spaced = kind === 'tiles' || draft.pieces.some(({ name }) => [...name].length > 1);
  const token = (/** @type {number} */ cell) =>
    pieceAt({ ...draft, pieces }, cell)?.name ?? (walls.includes(cell) ? '#' : empty);
  return Array.from({ length: rows }, (_row, y) =>
    Array.from({ length: columns }, (_column, x) => token(y * columns + x)).join(spaced ? ' ' : '')).join('\n');
}
