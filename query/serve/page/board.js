// The board in play: pieces that move, and marks laid over them.
import { fill, pressable, svg } from './dom.js';
import { CELL, heartOf, shapeOf, waypoints } from './geometry.js';
import { draw, placeName, translation } from './scene.js';
import { say } from './words.js';

/** @import { Picture, Piece, Step } from './api.js' */
/** @import { Point } from './geometry.js' */

const stillness = matchMedia('(prefers-reduced-motion: reduce)');

/** The arc of a leap. @param {Point} from @param {Point} to @returns {Point[]} */
function leap([x, y], [toX, toY]) {
  const height = Math.min(0.85, 0.38 * Math.hypot(toX - x, toY - y));
  return Array.from({ length: 13 }, (_, frame) => {
    const t = frame / 12;
    return [x + (toX - x) * t, y + (toY - y) * t - 4 * height * t * (1 - t)];
  });
}

export class Board {
  #arrows = svg('g', { class: 'arrows' });
  #targets = svg('g');

  /** @param {SVGSVGElement} root @param {Picture} picture */
  constructor(root, picture) {
    this.root = root;
    this.picture = picture;
    this.pieces = picture.pieces;
    this.scenery = draw(root, picture);
    this.leaps = picture.kind === 'frogs';
    /** Where each piece is drawn now. */
    this.points = this.pieces.map(({ cells }) => this.scenery.at(cells[0]));
    root.append(this.#arrows, this.#targets);
  }

  /**
   * Brings every piece to its place, along `path` if that leads there.
   * @param {Piece[]} pieces @param {string} path @param {number} duration in milliseconds
   */
  show(pieces, path, duration) {
    this.pieces = pieces;
    this.markSteps([]);
    this.offer(-1, [], () => {});
    pieces.forEach(({ name, cells }, index) => {
      const sprite = this.scenery.sprites[index];
      const home = this.picture.goal.some((place) => place.name === name && place.cells[0] === cells[0]);
      sprite.classList.toggle('home', home);
      fill(sprite, { role: 'button', tabindex: 0, 'data-cell': cells[0], 'aria-label': this.label(index) });
      this.glide(index, this.scenery.at(cells[0]), path, duration);
    });
  }

  /** @param {number} piece */
  label(piece) {
    return say('{}: {}', this.scenery.names[piece], placeName(this.picture, this.pieces[piece].cells[0]));
  }

  /** @param {number} piece @param {Point} to @param {string} path @param {number} duration */
  glide(piece, to, path, duration) {
    const from = this.points[piece];
    if (String(from) === String(to)) return;
    const sprite = this.scenery.sprites[piece];
    sprite.getAnimations().forEach((animation) => animation.cancel());
    sprite.style.transform = translation(to);
    this.points[piece] = to;
    if (stillness.matches || duration === 0) return;
    const route = this.#route(from, to, path);
    sprite.animate(route.map((point) => ({ transform: translation(point) })),
      { duration, easing: this.leaps ? 'linear' : 'ease-in-out' });
  }

  /** Shows which pieces can move. @param {number[]} cells their first cells */
  markFree(cells) {
    this.pieces.forEach((piece, index) => {
      const free = cells.includes(piece.cells[0]);
      fill(this.scenery.sprites[index], { 'aria-disabled': String(!free) }).classList.toggle('free', free);
    });
  }

  /** Draws an arrow for each step. @param {Step[]} steps */
  markSteps(steps) {
    const { at } = this.scenery;
    this.#arrows.replaceChildren(...steps.map(({ from, to, path }) => {
      const piece = this.pieces.findIndex(({ cells }) => cells[0] === from);
      const points = this.#route(at(from), at(to), path).map((point) => this.#centre(piece, point));
      // An arrow starts clear of the piece's name.
      const [[x, y], [nextX, nextY]] = points;
      points[0] = [x + (nextX - x) * 0.35, y + (nextY - y) * 0.35];
      return svg('polyline', { class: 'arrow', points: points.slice(this.leaps ? 3 : 0).join(' ') });
    }));
  }

  /**
   * Lets the user choose where a piece goes.
   * @param {number} piece @param {number[]} cells @param {(cell: number) => void} choose
   */
  offer(piece, cells, choose) {
    this.scenery.sprites.forEach((sprite, index) => sprite.classList.toggle('chosen', index === piece));
    const targets = cells.map((cell) => {
      const [cx, cy] = this.#centre(piece, this.scenery.at(cell));
      const dot = svg('circle', { class: 'target', cx, cy, r: 20 });
      return pressable(dot, say('Move to {}', placeName(this.picture, cell)), () => {
        this.scenery.sprites[piece].focus();
        choose(cell);
      });
    });
    this.#targets.replaceChildren(...targets);
    targets[0]?.focus();
  }

  /** @param {Point} from @param {Point} to @param {string} path */
  #route(from, to, path) {
    if (this.leaps) return leap(from, to);
    const points = waypoints(from, path);
    return String(points[path.length]) === String(to) ? points : [from, to];
  }

  /** @param {number} piece @param {Point} point where its first cell is @returns {Point} */
  #centre(piece, [x, y]) {
    const heart = heartOf(shapeOf(this.pieces[piece].cells, this.picture.columns));
    return [(x + heart.x) * CELL, (y + heart.y) * CELL];
  }
}
