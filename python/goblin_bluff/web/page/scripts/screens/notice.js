/** A screen that says one thing, and offers what can be done about it. */

/** @import { Visit } from "../visit.js" */

import { linkTo } from "../codes.js";
import { button, byId, fill, ROOT, showScreen } from "../dom.js";
import { narrate } from "../feedback.js";
import { isolated } from "../words.js";

/** @typedef {[label: string, act: () => void]} Action */

/** @type {Action} */
export const startAgain = ["Another table", () => location.assign(ROOT)];

/**
 * @param {string} title
 * @param {string} text
 * @param {Action[]} actions
 */
export function showNotice(title, text, ...actions) {
  const isNew = showScreen("notice") || byId("notice-title").textContent !== title;
  if (!isNew) return;
  byId("notice-title").textContent = title;
  byId("notice-text").textContent = text;
  const buttons = actions.map(([label, act], n) => button(label, n ? "purple" : "green", act));
  fill(byId("notice-actions"), ...buttons);
  narrate(`${title} ${text}`);
}

/** @param {Visit} visit */
export function showDesktopOnly(visit) {
  const text =
    "Only Bluff can be played in a browser. Stay, and you will be dealt in if the host picks Bluff." +
    ` Or paste this into the desktop game: ${isolated(linkTo(visit.code))}`;
  showNotice("This table needs the desktop game", text, [
    "Leave",
    () => visit.ask({ type: "leave" }),
  ]);
}
