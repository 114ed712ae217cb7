/** The buttons and keys that open sheets, and the keys that press a button. */

/** @import { Visit } from "../visit.js" */

import { openEmotes } from "./emotes.js";
import { openLog } from "./log.js";
import { openMenu } from "./menu.js";

/** @type {Record<string, (visit: Visit) => void>} */
const SHEETS = { emotes: openEmotes, log: openLog, menu: openMenu };

/** @param {Visit} visit */
export function offerSheets(visit) {
  for (const button of document.querySelectorAll("button")) {
    const open = SHEETS[button.dataset.sheet ?? ""];
    if (open) button.onclick = () => open(visit);
  }
}

addEventListener("keydown", (event) => {
  // A key that is held down must not answer the next claim too.
  if (event.repeat && (event.key === "Enter" || event.key === " ")) event.preventDefault();
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  for (const button of document.querySelectorAll("#table:not([hidden]) [aria-keyshortcuts]")) {
    const isPressed = button.getAttribute("aria-keyshortcuts") === event.key.toUpperCase();
    if (isPressed && button instanceof HTMLElement) button.click();
  }
});
