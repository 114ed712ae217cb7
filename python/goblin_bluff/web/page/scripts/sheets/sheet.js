/** The one panel that slides over a screen. It leaves the answers free, since a call cannot wait. */

import { button, byId, fill, make, typed } from "../dom.js";

const sheet = typed("sheet", HTMLDialogElement);
/** @type {(() => void) | null} */
let redraw = null;

byId("sheet-close").onclick = closeSheet;
addEventListener("keydown", (event) => event.key === "Escape" && closeSheet());
addEventListener("pointerdown", ({ target }) => {
  if (target instanceof Element && !target.closest("dialog, #answers, #notes")) closeSheet();
});

/**
 * @param {string} title
 * @param {Node[]} content
 * @param {() => void} [draw] Brings `content` up to date, now and whenever the table changes.
 */
export function openSheet(title, content, draw) {
  redraw = draw ?? null;
  byId("sheet-title").textContent = title;
  fill(byId("sheet-body"), ...content);
  refreshSheet();
  if (!sheet.open) sheet.show();
  byId("sheet-body").scrollTop = 0;
  byId("sheet-title").focus({ preventScroll: true });
}

export function refreshSheet() {
  redraw?.();
}

export function closeSheet() {
  redraw = null;
  sheet.close();
}

/**
 * Asks before something that cannot be undone.
 * @param {string} title
 * @param {string} text
 * @param {string} label
 * @param {() => void} act
 */
export function confirmThen(title, text, label, act) {
  const confirm = button(label, "red", () => {
    closeSheet();
    act();
  });
  openSheet(title, [make("p", "", text), confirm]);
}
