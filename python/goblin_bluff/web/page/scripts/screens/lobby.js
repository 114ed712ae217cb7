/** Before the deal: who is here, how to invite more, and the house rules. */

/** @import { Lobby, Status } from "protocol" */
/** @import { Visit } from "../visit.js" */

import { button, byId, make, named, patch, showScreen } from "../dom.js";
import { closeSheet, openSheet } from "../sheets/sheet.js";
import { kingChoices } from "./door.js";
import { showInvite } from "./invite.js";
import { showOptions } from "./options.js";
import { isHost, personRow, removeButton, showWatchers, tags } from "./people.js";
import { showScore } from "./score.js";

/**
 * @param {Visit} visit
 * @param {Lobby} lobby
 */
export function showLobby(visit, lobby) {
  byId("lobby-title").textContent = lobby.title;
  const rows = lobby.seats.map((status, seat) => ({ status, seat, host: lobby.host_id }));
  patch(byId("lobby-seats"), rows, ({ status, seat }) => drawSeat(visit, lobby, status, seat));
  showWatchers(byId("lobby-watchers"), visit, lobby);
  showInvite(byId("lobby-invite"), visit.code);
  showOptions(byId("lobby-options"), lobby.options, isHost(lobby) ? visit : null);
  byId("lobby-score").hidden = lobby.score.length === 0;
  showScore(byId("lobby-score"), lobby);
  patch(byId("lobby-actions"), [isHost(lobby)], (hosts) => {
    if (!hosts) return make("p", "", "Waiting for the host to deal");
    return button("Deal", "green", () => visit.ask({ type: "start" }));
  });
  showScreen("lobby");
}

/**
 * @param {Visit} visit
 * @param {Lobby} lobby
 * @param {Status} status
 * @param {number} seat
 */
function drawSeat(visit, lobby, status, seat) {
  if (status.id === lobby.id) {
    const change = button("Change", "purple small", () => openOwnSeat(visit, status));
    return personRow(status, tags(lobby, status), "idle", change);
  }
  if (status.id) {
    return personRow(status, tags(lobby, status), "idle", removeButton(visit, lobby, status));
  }
  const sit = button("Sit", "purple small", () => visit.ask({ type: "sit", seat }));
  named(sit, `Sit in seat ${seat + 1}`);
  const who = status.bot ? status : { name: "Empty seat", character: "" };
  const level = status.bot ? `Computer · ${lobby.bots[status.bot]}` : "For a friend, or else a bot";
  const row = personRow(who, isHost(lobby) ? "" : level, "idle", sit);
  if (isHost(lobby)) row.querySelector(".who")?.append(botChoice(visit, lobby, status, seat));
  return row;
}

/**
 * @param {Visit} visit
 * @param {Lobby} lobby
 * @param {Status} status
 * @param {number} seat
 */
function botChoice(visit, lobby, status, seat) {
  const bots = Object.entries(lobby.bots).map(([id, name]) => new Option(`${name} bot`, id));
  const choice = make("select", "", new Option("Open to a friend", ""), ...bots);
  choice.value = status.bot ?? "";
  choice.onchange = () =>
    visit.ask(
      choice.value ? { type: "seat_bot", seat, bot: choice.value } : { type: "clear_seat", seat },
    );
  return named(choice, `Who has seat ${seat + 1}`);
}

/**
 * @param {Visit} visit
 * @param {Status} own
 */
function openOwnSeat(visit, own) {
  const others = visit.lobby?.seats.filter(({ id }) => id && id !== own.id) ?? [];
  const taken = others.map(({ character }) => character);
  const kings = kingChoices(own.character, taken, (king) => visit.ask({ type: "pick_king", king }));
  const stand = button("Give up my seat and watch", "purple", () => {
    visit.ask({ type: "sit", seat: -1 });
    closeSheet();
  });
  openSheet("Your King", [make("div", "kings", ...kings), stand]);
}
