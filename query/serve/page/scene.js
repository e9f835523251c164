// A picture of any kind, drawn into an <svg>.
import { fill, svg } from './dom.js';
import { CELL, pointOf } from './geometry.js';
import { pondScenery } from './pond.js';
import { woodenScenery } from './wood.js';
import { say } from './words.js';

/** @import { Picture } from './api.js' */
/** @import { Point } from './geometry.js' */

/**
 * @typedef {object} Scenery
 * @property {{x: number, y: number, width: number, height: number}} view
 * @property {(cell: number) => Point} at where a cell is drawn, in cells
 * @property {SVGElement[]} below
 * @property {SVGGElement[]} sprites one for each piece, drawn with its first cell at the origin
 * @property {string[]} names one for each piece, to be read aloud
 * @property {SVGElement[]} above
 */

/** @param {Point} point */
export const translation = ([x, y]) => `translate(${x * CELL}px, ${y * CELL}px)`;

/** A cell in words. @param {Picture} picture @param {number} cell */
export function placeName({ kind, columns }, cell) {
  const [x, y] = pointOf(cell, columns);
  return kind === 'frogs' ? say('stone {}', cell + 1) : say('row {}, column {}', y + 1, x + 1);
}

/** @param {SVGSVGElement} root @param {Picture} picture */
export function draw(root, picture) {
  const scenery = picture.kind === 'frogs' ? pondScenery(picture) : woodenScenery(picture);
  const { view, at, below, sprites, above } = scenery;
  sprites.forEach((sprite, index) => {
    sprite.style.transform = translation(at(picture.pieces[index].cells[0]));
  });
  const viewBox = `${view.x} ${view.y} ${view.width} ${view.height}`;
  fill(root, { class: `scene ${picture.kind}`, viewBox })
    .replaceChildren(...below, ...sprites, svg('g', { 'aria-hidden': 'true' }, ...above));
  return scenery;
}
