// The lower bound and the true moves left, along the game so far.
import { svg } from './dom.js';
import { bestBoundOf, distanceOf } from './game.js';

/** @import { Game } from './game.js' */

const [LEFT, RIGHT, TOP, BOTTOM] = [30, 390, 8, 130];

/** A round number no less than `value`, whose half is whole. @param {number} value */
function roundUp(value) {
  const unit = value <= 20 ? 2 : value <= 200 ? 10 : 100;
  return Math.ceil(value / unit) * unit;
}

/** @param {SVGSVGElement} root @param {Game} game */
export function plot(root, { line, cursor }) {
  const turns = line.slice(0, cursor + 1);
  const truth = turns.map((turn) => distanceOf(turn) ?? NaN);
  const bound = turns.map((turn) => bestBoundOf(turn)?.value ?? NaN);
  const width = roundUp(Math.max(10, line.length - 1));
  const height = roundUp(Math.max(4, ...[...truth, ...bound].filter(Number.isFinite)));
  const x = (/** @type {number} */ move) => LEFT + ((RIGHT - LEFT) * move) / width;
  const y = (/** @type {number} */ value) => BOTTOM - ((BOTTOM - TOP) * value) / height;

  /** @param {string} name @param {number[]} values */
  const curve = (name, values) => {
    const points = values.flatMap((value, move) => (Number.isFinite(value) ? [[x(move), y(value)]] : []));
    if (points.length === 0) return '';
    const [cx, cy] = points[points.length - 1];
    return svg('g', { class: name },
      svg('polygon', { class: 'area', points: `${points[0][0]},${BOTTOM} ${points.join(' ')} ${cx},${BOTTOM}` }),
      svg('polyline', { class: 'curve', points: points.join(' ') }),
      svg('circle', { cx, cy, r: 4.5 }));
  };
  const dead = truth.indexOf(Infinity);
  const deadZone = `M${x(Math.max(0, dead - 1))} ${TOP}V${BOTTOM}H${x(cursor)}V${TOP}`;

  root.replaceChildren(
    ...[0, 0.5, 1].flatMap((part) => [
      svg('path', { class: 'axis', d: `M${LEFT} ${y(height * part)}H${RIGHT}` }),
      svg('text', { x: LEFT - 8, y: y(height * part) + 4, 'text-anchor': 'end' }, `${height * part}`),
      svg('text', { x: x(width * part), y: BOTTOM + 17, 'text-anchor': 'middle' }, `${width * part}`),
    ]),
    dead < 0 ? '' : svg('path', { class: 'dead', d: deadZone }),
    curve('truth', truth),
    curve('bound', bound));
}
