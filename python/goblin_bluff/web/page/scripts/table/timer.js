/** A fuse that burns down to a deadline, with the seconds beside it. */

import { byId, named } from "../dom.js";
import { narrate, sound } from "../feedback.js";
import { now } from "../playback.js";

const URGENT_SECONDS = 5;
const STEP_MILLIS = 250;

export class Timer {
  #element = byId("timer");
  #deadline = 0;
  /** What there was when the fuse was lit; 0 while it is out. */
  #whole = 0;
  #ticker = 0;

  /** @param {number} deadline */
  run(deadline) {
    this.#deadline = deadline;
    this.#whole = Math.max(this.#whole, deadline - now(), 0.1);
    this.#ticker ||= setInterval(() => this.#draw(), STEP_MILLIS);
    this.#draw();
  }

  /** @param {boolean} isOwn Whether it is this player who must answer. */
  setOwn(isOwn) {
    this.#element.classList.toggle("own", isOwn);
  }

  stop() {
    clearInterval(this.#ticker);
    this.#whole = this.#ticker = 0;
    this.#element.classList.remove("lit");
  }

  #draw() {
    const left = Math.max(0, this.#deadline - now());
    const [seconds, figure] = [Math.ceil(left), byId("seconds")];
    // A call window is short from the start, so only a long wait ends with a warning.
    const urgent = seconds <= URGENT_SECONDS && this.#whole > 2 * URGENT_SECONDS;
    byId("fuse").style.scale = `${Math.max(0, left - STEP_MILLIS / 1000) / this.#whole} 1`;
    this.#element.classList.add("lit");
    this.#element.classList.toggle("urgent", urgent);
    if (figure.textContent === String(seconds)) return;
    figure.textContent = String(seconds);
    named(this.#element, `Seconds left: ${seconds}`);
    if (!urgent || !this.#element.classList.contains("own")) return;
    sound("tick");
    if (seconds === URGENT_SECONDS) narrate(`${seconds} seconds left.`);
  }
}
