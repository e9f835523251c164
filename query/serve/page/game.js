// One game: a line of moves, a cursor on it, and what the engine has said of each position.
import * as api from './api.js';
import { showTrouble } from './dom.js';
import { stepOf } from './geometry.js';

/** @import { Piece, Position, Result, Spec, Step } from './api.js' */

/**
 * @typedef {object} Turn A position on the line.
 * @property {Piece[]} pieces in the order of the opening picture
 * @property {Step[]} steps all that led here
 * @property {boolean} helped whether the engine made any of them
 * @property {Promise<Position>} [asked]
 * @property {Position} [position]
 * @property {Result} [result]
 * @property {'running' | 'paused' | 'done'} [search]
 */

export class Game {
  /** Called when the cursor moves, and when the engine has said more. */
  onchange = () => {};
  cursor = 0;
  #open = true;
  #reviewing = false;

  /** @param {Spec} spec @param {number[][]} after moves already made */
  static async open(spec, after) {
    const opening = await api.position(spec);
    const game = new Game(spec, opening);
    if (after.length) game.#extend((await api.position({ ...spec, after })).played, false);
    game.go(after.length);
    return game;
  }

  /** @param {Spec} spec @param {Position} opening */
  constructor(spec, opening) {
    this.spec = spec;
    this.opening = opening;
    /** @type {Turn[]} */
    this.line = [{ pieces: opening.picture.pieces, steps: [], helped: false, position: opening }];
  }

  get turn() {
    return this.line[this.cursor];
  }

  close() {
    this.#open = false;
    this.onchange = () => {};
  }

  question(turn = this.turn) {
    return { ...this.spec, after: turn.steps.map(({ from, to }) => [from, to]) };
  }

  /** @param {number} index */
  go(index) {
    this.cursor = Math.max(0, Math.min(index, this.line.length - 1));
    this.onchange();
    Promise.all([this.look(), this.#measure(this.turn)]).then(() => this.#review()).catch(showTrouble);
  }

  async look(turn = this.turn) {
    if (turn.position) return turn.position;
    turn.asked ??= api.position(this.question(turn)).finally(() => delete turn.asked);
    turn.position = await turn.asked;
    this.onchange();
    return turn.position;
  }

  /** The last step to each cell that a piece can reach. @param {number} piece */
  reach(piece, turn = this.turn) {
    return turn.position?.reach.filter(({ origin }) => origin === turn.pieces[piece].cells[0]) ?? [];
  }

  /** Takes a piece to a cell in its reach, in the fewest moves. @param {number} piece @param {number} cell */
  move(piece, cell) {
    let steps = this.#route(this.turn, piece, cell);
    if (steps.length === 0) return;
    // Going on with the piece just moved is the same move, if the rules allow it as one.
    if (!this.turn.helped && this.turn.steps.at(-1)?.to === steps[0].from) {
      const joined = this.#route(this.line[this.cursor - 1], piece, cell);
      if (joined.length === 1) [steps, this.cursor] = [joined, this.cursor - 1];
    }
    this.#extend(steps, false);
    this.go(this.line.length - 1);
  }

  /** Replaces the moves after the cursor with a shortest solution, if the engine finds one. */
  async solve() {
    const { turn } = this;
    const { moves = [], ...result } = await api.solve(this.question());
    this.#record(turn, result, true);
    if (!this.#open || turn !== this.turn || moves.length === 0) return false;
    this.#extend(moves.map((move) => stepOf(move, this.opening.picture.columns)), true);
    this.line.slice(this.cursor).forEach((later, index) => {
      Object.assign(later, { result: { ...result, length: moves.length - index }, search: 'done' });
    });
    return true;
  }

  /** @param {Turn} turn @param {number} piece @param {number} cell @returns {Step[]} */
  #route(turn, piece, cell) {
    const last = this.reach(piece, turn).find(({ to }) => to === cell);
    return last ? [...this.#route(turn, piece, last.from), last] : [];
  }

  /** @param {Step[]} steps @param {boolean} helped */
  #extend(steps, helped) {
    this.line.length = this.cursor + 1;
    for (const step of steps) {
      const last = this.line[this.line.length - 1];
      const pieces = last.pieces.map(({ name, cells }) =>
        ({ name, cells: cells[0] === step.from ? cells.map((cell) => cell + step.to - step.from) : cells }));
      this.line.push({ pieces, steps: [...last.steps, step], helped: helped || last.helped });
    }
  }

  /** @param {Turn} turn @param {Result} result @param {boolean} final */
  #record(turn, result, final) {
    if (!turn.result || turn.result.status === 'limit') turn.result = result;
    if (final) turn.search = 'done';
    this.onchange();
  }

  /** @param {Turn} turn */
  async #measure(turn) {
    if (turn.search === 'running' || turn.search === 'done') return;
    turn.search = 'running';
    // The opening's distance is needed at the end, to compare with.
    const wanted = () => this.#open && (turn === this.turn || turn === this.line[0]);
    await api.measurePatiently(this.question(turn), wanted, this.#record.bind(this, turn)).finally(() => {
      if (turn.search === 'running') turn.search = 'paused';
    });
  }

  /** Fills in the plot for the positions that a link or a jump passed over. */
  async #review() {
    if (this.#reviewing) return;
    this.#reviewing = true;
    try {
      for (let index = 0; this.#open && index < this.cursor; index++) {
        const turn = this.line[index];
        await Promise.all([this.look(turn), turn.result ?? this.#measure(turn)]);
      }
    } finally {
      this.#reviewing = false;
    }
  }
}

/** The true moves left: Infinity if unsolvable, undefined if not known. @param {Turn} turn */
export function distanceOf({ result }) {
  return result?.status === 'unsolvable' ? Infinity : result?.length;
}

/** The highest of the lower bounds; of equals, the simplest. @param {Turn} turn */
export function bestBoundOf({ position }) {
  return position?.estimates
    .map(({ bound, value }) => ({ bound, value: value ?? Infinity }))
    .reduce((best, next) => (next.value > best.value ? next : best));
}
