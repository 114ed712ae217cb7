/** The server's root: enter a code, go back to a table, or host one. */

import { freshCode, linkTo, readCode, spelled } from "../codes.js";
import { button, byId, fill, showScreen, typed } from "../dom.js";
import facts from "../facts.js";
import { prefs, ticketFor } from "../storage.js";
import { Visit } from "../visit.js";

/** @param {string} mistyped What stood for a code in the page's address, if anything. */
export function showHome(mistyped) {
  const field = typed("home-code", HTMLInputElement);
  const complain = () => fill(byId("home-problem"), facts.reasons.mistyped);
  byId("home-form").onsubmit = (event) => {
    event.preventDefault();
    const code = readCode(field.value);
    if (code) location.assign(linkTo(code));
    else complain();
  };
  const last = prefs.lastCode;
  fill(
    byId("home-others"),
    ticketFor(last) &&
      button(`Back to table ${spelled(last)}`, "purple", () => location.assign(linkTo(last))),
    facts.mayHost && button("Host a table", "gold", () => new Visit(freshCode()).host()),
  );
  showScreen("home");
  field.value = mistyped;
  if (mistyped) complain();
}
