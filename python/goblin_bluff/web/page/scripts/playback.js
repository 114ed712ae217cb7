/** Releases beats on the table's own timetable, and then the update that follows them. */

/** @import { AnyEvent, Update } from "protocol" */

/** Seconds on a clock that only goes forward. */
export function now() {
  return performance.now() / 1000;
}

export class Playback {
  /** @type {{ event: AnyEvent, begins: number, ends: number }[]} */
  #queue = [];
  /** @type {Update | null} */
  #latest = null;
  #showEnds = 0;
  #alarm = 0;
  #show;
  #settle;

  /**
   * @param {(event: AnyEvent, seconds: number) => void} show A late beat gets less time, or none.
   * @param {(update: Update, since: number) => void} settle Its `limit` counts from `since`.
   */
  constructor(show, settle) {
    this.#show = show;
    this.#settle = settle;
  }

  /**
   * @param {Update} update
   * @returns {number} The seconds until all has been shown.
   */
  push(update) {
    const arrived = now();
    this.#showEnds = Math.max(this.#showEnds, arrived);
    for (const { event, seconds } of update.beats) {
      this.#queue.push({ event, begins: this.#showEnds, ends: this.#showEnds + seconds });
      this.#showEnds += seconds;
    }
    this.#latest = update;
    const left = this.#showEnds - arrived;
    this.#advance();
    return left;
  }

  stop() {
    clearTimeout(this.#alarm);
  }

  #advance() {
    this.stop();
    while (this.#queue[0] && this.#queue[0].begins <= now()) {
      const { event, ends } = this.#queue[0];
      this.#queue.shift();
      this.#show(event, Math.max(0, ends - now()));
    }
    const wait = (this.#queue[0]?.begins ?? this.#showEnds) - now();
    if (wait > 0 || this.#queue.length) {
      this.#alarm = setTimeout(() => this.#advance(), Math.ceil(wait * 1000));
    } else if (this.#latest) {
      const update = this.#latest;
      this.#latest = null;
      this.#settle(update, this.#showEnds);
    }
  }
}
