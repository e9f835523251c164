// Cells, paths and outlines.

/** @import { Move, Step } from './api.js' */
/** @typedef {[x: number, y: number]} Point */

export const CELL = 100;

/** @type {Record<string, Point>} */
export const DIRECTIONS = { U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0] };

/** @param {number} cell @param {number} columns @returns {Point} */
export const pointOf = (cell, columns) => [cell % columns, Math.floor(cell / columns)];

/** The points that a path passes, both ends included. @param {Point} start @param {string} path */
export function waypoints(start, path) {
  const points = [start];
  for (const letter of path) {
    const [x, y] = points[points.length - 1];
    points.push([x + DIRECTIONS[letter][0], y + DIRECTIONS[letter][1]]);
  }
  return points;
}

/** The same path from its other end. @param {string} path */
export const reversed = (path) =>
  [...path].reverse().map((letter) => 'DURL'['UDLR'.indexOf(letter)]).join('');

/** A move of a solution or a hint, in cell numbers.
 * @param {Move} move @param {number} columns @returns {Step} */
export function stepOf(move, columns) {
  if ('to' in move) return { from: move.from, to: move.to, path: '' };
  const [row, column] = move.from;
  const [x, y] = waypoints([column, row], move.path)[move.path.length];
  return { from: row * columns + column, to: y * columns + x, path: move.path };
}

/** A piece's cells, measured from its first. @param {number[]} cells @param {number} columns */
export function shapeOf(cells, columns) {
  const [left, top] = pointOf(cells[0], columns);
  return cells.map((cell) => {
    const [x, y] = pointOf(cell, columns);
    return /** @type {Point} */ ([x - left, y - top]);
  });
}

/** Where a shape's name goes: all of a rectangle, else its most central cell.
 * @param {Point[]} shape */
export function heartOf(shape) {
  const xs = shape.map(([x]) => x);
  const width = Math.max(...xs) - Math.min(...xs) + 1;
  const height = shape[shape.length - 1][1] + 1;
  const [midX, midY] = [Math.min(...xs) + width / 2, height / 2];
  if (shape.length === width * height) return { x: midX, y: midY, width, height };
  const remoteness = (/** @type {Point} */ [x, y]) => Math.hypot(x + 0.5 - midX, y + 0.5 - midY);
  const [x, y] = shape.reduce((best, point) => (remoteness(point) < remoteness(best) ? point : best));
  return { x: x + 0.5, y: y + 0.5, width: 1, height: 1 };
}

/**
 * The SVG path around any set of cells, drawn `inset` inside its edge with rounded corners.
 * It walks each border clockwise, keeping a cell of the shape on its right hand.
 * @param {Point[]} shape @param {number} inset @param {number} radius
 */
export function outline(shape, inset, radius) {
  const inside = new Set(shape.map(String));
  const has = (/** @type {number} */ x, /** @type {number} */ y) => inside.has(`${x},${y}`);
  const walked = new Set();
  let path = '';
  for (let [x, y] of shape) {
    if (has(x, y - 1)) continue;
    let [dx, dy] = [1, 0];
    let pen = 'M';
    while (!walked.has(`${x},${y},${dx},${dy}`)) {
      walked.add(`${x},${y},${dx},${dy}`);
      const [outX, outY] = [dy, -dx];
      const convex = !has(x + dx, y + dy);
      if (!convex && !has(x + dx + outX, y + dy + outY)) {
        [x, y] = [x + dx, y + dy];
        continue;
      }
      const ahead = CELL / 2 + (convex ? -inset : inset);
      const cornerX = (x + 0.5) * CELL + dx * ahead + outX * (CELL / 2 - inset);
      const cornerY = (y + 0.5) * CELL + dy * ahead + outY * (CELL / 2 - inset);
      path += `${pen}${cornerX - dx * radius} ${cornerY - dy * radius}`;
      [x, y, dx, dy] = convex ? [x, y, -outX, -outY] : [x + dx + outX, y + dy + outY, outX, outY];
      path += `Q${cornerX} ${cornerY} ${cornerX + dx * radius} ${cornerY + dy * radius}`;
      pen = 'L';
    }
    if (pen === 'L') path += 'Z';
  }
  return path;
}
