/** Kings, put together from the game's sheets of parts in the poses of tools/king_poses.gd. */

import { bitmap, persistently, surface } from "./art.js";
import { fileUrl, make } from "./dom.js";
import { mayMove } from "./motion.js";

/**
 * @typedef {"idle" | "think" | "claim" | "accuse" | "believe" | "brace" | "gloat" | "hurt" | "win"
 *   | "lose"} Mood
 * @typedef {[sheet: string, x: number, y: number, width: number, height: number]} Part
 * @typedef {(number[] | null)[]} Pose For each part: its corner on the sheet, then its transform.
 * @typedef {{ parts: Part[] } & Record<Mood, Pose>} Puppet
 */

/** What is drawn of the space about a King's origin, which is on the table's edge. */
const FRAME = { left: -170, top: -280, width: 340, height: 300 };
const SHEET_SCALE = 1.5;
const CHANGE_MILLIS = 160;
const STAND_IN = "goblin-king";

/** @type {Promise<Record<string, Puppet>>} */
const puppets = persistently(async () => (await fetch(fileUrl("poses.json"))).json());

export class King {
  #context;
  #ready;
  /** @type {Pose} */
  #pose = [];
  #frame = 0;

  /**
   * @param {string} character
   * @param {Mood} mood
   * @param {number} pixels Across the whole frame.
   */
  constructor(character, mood, pixels) {
    this.#context = surface(pixels, (pixels * FRAME.height) / FRAME.width, "king");
    this.element = this.#context.canvas;
    this.#ready = load(character);
    this.mood = mood;
    this.#move(mood);
  }

  /** @param {Mood} mood */
  act(mood) {
    if (mood !== this.mood) this.#move(mood);
    this.mood = mood;
  }

  /** @param {Mood} mood */
  async #move(mood) {
    const { puppet, sheets } = await this.#ready;
    const [from, began] = [this.#pose, performance.now()];
    const moves = from.length > 0 && mayMove(1);
    const step = () => {
      const share = moves ? Math.min(1, (performance.now() - began) / CHANGE_MILLIS) : 1;
      this.#pose = between(from, puppet[mood], share * (2 - share));
      this.#draw(puppet.parts, sheets);
      if (share < 1) this.#frame = requestAnimationFrame(step);
    };
    cancelAnimationFrame(this.#frame);
    step();
  }

  /**
   * @param {Part[]} parts
   * @param {HTMLCanvasElement[]} sheets One for each part.
   */
  #draw(parts, sheets) {
    const context = this.#context;
    const scale = this.element.width / FRAME.width;
    context.resetTransform();
    context.clearRect(0, 0, this.element.width, this.element.height);
    for (const [n, [, x, y, width, height]] of parts.entries()) {
      const [place, sheet] = [this.#pose[n], sheets[n]];
      if (!place || !sheet) continue;
      const [left = 0, top = 0, a = 0, b = 0, c = 0, d = 0, e = 0, f = 0] = place;
      context.setTransform(scale, 0, 0, scale, -FRAME.left * scale, -FRAME.top * scale);
      context.transform(a / 100, b / 100, c / 100, d / 100, e, f);
      const k = SHEET_SCALE;
      context.drawImage(sheet, left * k, top * k, width * k, height * k, x, y, width, height);
    }
  }
}

/**
 * A King's head in a gilt frame.
 * @param {string} character
 * @param {Mood} [mood]
 */
export function portrait(character, mood = "idle") {
  const frame = make("span", "portrait", new King(character, mood, 272).element);
  frame.dataset.king = character;
  return frame;
}

/** @param {string} character */
async function load(character) {
  const all = await puppets;
  const puppet = /** @type {Puppet} */ (all[Object.hasOwn(all, character) ? character : STAND_IN]);
  const loading = puppet.parts.map(([sheet]) => bitmap(`kings/${sheet}`, SHEET_SCALE));
  return { puppet, sheets: await Promise.all(loading) };
}

/**
 * Parts move, but their frames change at once.
 * @param {Pose} from
 * @param {Pose} to
 * @param {number} share
 * @returns {Pose}
 */
function between(from, to, share) {
  return to.map((place, part) => {
    const mix = (/** @type {number} */ goal, /** @type {number} */ n) =>
      n < 2 ? goal : goal + ((from[part]?.[n] ?? goal) - goal) * (1 - share);
    return place?.map(mix) ?? null;
  });
}
