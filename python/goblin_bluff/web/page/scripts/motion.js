/** Movement that scripts start. Under reduced motion there is none; base.css stills the rest. */

import { make } from "./dom.js";

const reduced = matchMedia("(prefers-reduced-motion: reduce)");
const MOST_FLYING = 7;

/** @param {number} seconds The time that there is for a movement. */
export function mayMove(seconds) {
  return seconds > 0.05 && !reduced.matches && !document.hidden;
}

/**
 * @param {Element} element
 * @param {Keyframe[]} frames
 * @param {number} seconds
 * @param {number} [delay]
 */
export function animate(element, frames, seconds, delay = 0) {
  if (!mayMove(seconds)) return null;
  const timing = {
    duration: seconds * 1000,
    delay: delay * 1000,
    easing: "cubic-bezier(.3,.7,.3,1)",
  };
  return element.animate(frames, { ...timing, fill: "backwards" });
}

/** @param {Element} element */
export function pop(element) {
  animate(element, [{ scale: 0.85 }, { scale: 1.08 }, { scale: 1 }], 0.25);
}

/**
 * Brings `element` to its place from the middle of `source`.
 * @param {Element} element
 * @param {DOMRect} source
 * @param {number} seconds
 * @param {number} [delay]
 */
export function arrive(element, source, seconds, delay = 0) {
  const translate = offset(element.getBoundingClientRect(), source);
  const frames = [{ translate, scale: 0.6, opacity: 0 }, { opacity: 1, offset: 0.2 }, {}];
  animate(element, frames, seconds, delay);
}

/**
 * Sends some face-down cards from one element to another, where they vanish.
 * @param {number} count
 * @param {Element} from
 * @param {Element} to
 * @param {number} seconds
 */
export function flyCards(count, from, to, seconds) {
  if (!mayMove(seconds)) return;
  const [start, end] = [from.getBoundingClientRect(), to.getBoundingClientRect()];
  const corner = new DOMRect();
  const flying = Math.min(count, MOST_FLYING);
  for (let n = 0; n < flying; n++) {
    const card = document.body.appendChild(make("div", "back flying"));
    const frames = [
      { translate: offset(corner, start), opacity: 1 },
      { opacity: 1, offset: 0.85 },
      { translate: offset(corner, end), rotate: `${n * 25 - 60}deg`, scale: 0.55, opacity: 0 },
    ];
    const flight = animate(card, frames, seconds * 0.6, (seconds * 0.4 * n) / flying);
    if (flight) flight.onfinish = () => card.remove();
    else card.remove();
  }
}

/**
 * From the middle of one box to the middle of another, as CSS.
 * @param {DOMRect} from
 * @param {DOMRect} to
 */
function offset(from, to) {
  const x = to.x + to.width / 2 - from.x - from.width / 2;
  return `${x}px ${to.y + to.height / 2 - from.y - from.height / 2}px`;
}
