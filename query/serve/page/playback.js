// Moving along the game's line: undo, redo, restart, scrub, and playing it at some speed.
import { fill, find } from './dom.js';
import { say } from './words.js';

/** @import { Game } from './game.js' */

const BEAT = 520; // milliseconds for each move at normal speed

const scrub = find('#scrub', HTMLInputElement);
const speed = find('#speed', HTMLSelectElement);
const [restart, undo, redo, toggle] =
  ['#restart', '#undo', '#redo', '#playback'].map((id) => find(id, HTMLButtonElement));

export class Playback {
  #timer = 0;

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    restart.onclick = () => this.seek(0);
    undo.onclick = () => this.seek(game.cursor - 1);
    redo.onclick = () => this.seek(game.cursor + 1);
    scrub.oninput = () => this.seek(scrub.valueAsNumber);
    toggle.onclick = () => (this.#timer ? this.pause() : this.play());
  }

  /** How long a piece should take to move, in milliseconds. */
  get pace() {
    return this.#timer ? (0.8 * BEAT) / Number(speed.value) : 240;
  }

  /** @param {number} index */
  seek(index) {
    this.pause();
    this.game.go(index);
  }

  play() {
    const { game } = this;
    clearTimeout(this.#timer);
    const atEnd = () => game.cursor === game.line.length - 1;
    this.#timer = window.setTimeout(() => (atEnd() ? this.pause() : this.play()), BEAT / Number(speed.value));
    game.go(atEnd() ? 0 : game.cursor + 1);
  }

  pause() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.show();
  }

  show() {
    const { cursor, line } = this.game;
    restart.disabled = undo.disabled = cursor === 0;
    redo.disabled = cursor === line.length - 1;
    toggle.disabled = scrub.disabled = line.length === 1;
    fill(scrub, { max: line.length - 1 }).valueAsNumber = cursor;
    const label = say(this.#timer ? 'Pause' : 'Play the moves');
    fill(toggle, { title: label, 'aria-label': label });
    fill(find('use', SVGUseElement, toggle), { href: this.#timer ? '#pause-icon' : '#play-icon' });
  }
}
