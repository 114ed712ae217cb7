/** The people at a table, as rows of a list, and what the host can do about them. */

/** @import { Lobby, Status } from "protocol" */
/** @import { Child } from "../dom.js" */
/** @import { Mood } from "../kings.js" */
/** @import { Visit } from "../visit.js" */

import { button, byId, make, named, patch } from "../dom.js";
import { portrait } from "../kings.js";
import { confirmThen } from "../sheets/sheet.js";
import { ABSENCES } from "../table/seat.js";
import { isolated } from "../words.js";

/** @param {Lobby} lobby */
export function everyone(lobby) {
  return [...lobby.seats, ...lobby.watchers];
}

/** @param {Lobby} lobby */
export function ownStatus(lobby) {
  return everyone(lobby).find((status) => status.id === lobby.id);
}

/** @param {Lobby} lobby */
export function isHost(lobby) {
  return lobby.id === lobby.host_id;
}

/**
 * A seat that no person has, an empty one for choice.
 * @param {Lobby} lobby
 */
export function freeSeat({ seats }) {
  const [empty, bots] = ["empty", "bot"].map((kind) => seats.findIndex((s) => s.presence === kind));
  return [empty, bots].find((seat) => seat !== -1) ?? null;
}

/**
 * @param {{ name: string, character: string }} who
 * @param {string} detail
 * @param {Mood} mood
 * @param {Child[]} after
 */
export function personRow({ name, character }, detail, mood, ...after) {
  const face = character ? portrait(character, mood) : make("span", "portrait empty");
  const words = make("span", "who", make("bdi", "", name), detail && make("small", "", detail));
  return make("li", "", face, words, ...after);
}

/**
 * What there is to know of somebody besides their name.
 * @param {Lobby} lobby
 * @param {Status} status
 * @param {string[]} more
 */
export function tags(lobby, status, ...more) {
  const roles = [status.id === lobby.id && "You", status.id === lobby.host_id && "Host"];
  const absence = lobby.started || status.presence !== "held" ? ABSENCES[status.presence] : "Away";
  return [...roles, absence, ...more].filter(Boolean).join(" · ");
}

/**
 * @param {Visit} visit
 * @param {Lobby} lobby
 * @param {Status} status
 * @param {string} [label] Without one, the button is a cross.
 */
export function removeButton(visit, lobby, { id, name }, label = "") {
  if (!isHost(lobby) || !id || id === lobby.id) return null;
  const title = `Remove ${isolated(name)}`;
  const remove = () => visit.ask({ type: "remove", id });
  const ask = () =>
    confirmThen(`${title}?`, "They will have to knock to come back.", "Remove", remove);
  return label ? button(label, "red", ask) : named(button("", "icon remove", ask), title);
}

/**
 * @param {HTMLElement} list
 * @param {Visit} visit
 * @param {Lobby} lobby
 */
export function showWatchers(list, visit, lobby) {
  const rows = lobby.watchers.map((status) => ({ status, host: lobby.host_id }));
  patch(list, rows, ({ status }) => {
    const detail = tags(lobby, status, status.plays ? "Waiting for a seat" : "Watching");
    return personRow(status, detail, "idle", removeButton(visit, lobby, status));
  });
}

/**
 * Gives `parent` the button with which a watcher asks, during a match, for a seat in the next.
 * @param {HTMLElement} parent
 * @param {Visit} visit
 * @param {Lobby} lobby
 */
export function seatWishButton(parent, visit, lobby) {
  patch(parent, [{ plays: ownStatus(lobby)?.plays }], ({ plays }) => {
    const ask = () => visit.ask({ type: "sit", seat: plays ? -1 : 0 });
    const made = button(plays ? "Just watch" : "Deal me in next", "purple", ask);
    made.append(make("small", "", plays ? "You get the next free seat" : "You are watching"));
    return made;
  });
}

/**
 * Shows the host, on any screen, who is waiting to be let in.
 * @param {Visit} visit
 * @param {Lobby} lobby
 */
export function showKnocks(visit, lobby) {
  patch(byId("knocks"), lobby.knocking, ({ id, name }) =>
    make(
      "div",
      "plate",
      make("span", "", `${isolated(name)} is knocking`),
      button("Let in", "green", () => visit.ask({ type: "admit", id })),
      button("Refuse", "red", () => visit.ask({ type: "remove", id })),
    ),
  );
}
