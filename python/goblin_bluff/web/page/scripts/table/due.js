/** The rank that is due, and those of the player's own next turns. */

/** @import { BluffView } from "protocol" */

import { byId, fill, make, named } from "../dom.js";
import { index, listed, plural, rankOf } from "../words.js";

/** @param {BluffView | null} view */
export function showDue(view) {
  const due = byId("due");
  due.classList.toggle("plate", view !== null);
  if (!view) return fill(due);
  const ranks = view.rank ? [view.rank] : view.pile ? view.ranks : [];
  const title = view.placed ? "Claimed" : "Due";
  const chips = (ranks.length ? ranks.map(index) : ["Any"]).map((text) => make("b", "chip", text));
  const coming = view.coming.map((rank) => {
    const held = view.hand.filter((card) => rankOf(card) === rank).length;
    return make("span", "", make("b", "chip", index(rank)), make("i", "", "•".repeat(held)));
  });
  const next =
    coming.length > 0 && make("span", "coming", make("small", "", "Your turns"), ...coming);
  fill(due, make("span", "now", make("small", "", title), ...chips), next);
  const now = ranks.length ? listed(ranks.map(plural), "disjunction") : "any rank";
  named(due, `${title}: ${now}.${next ? ` Your turns: ${listed(view.coming.map(plural))}.` : ""}`);
}
