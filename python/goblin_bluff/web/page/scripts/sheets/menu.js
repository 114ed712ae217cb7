/** The menu: the player's own settings, the rules, the score, the invite and the way out. */

/** @import { Lobby } from "protocol" */
/** @import { Visit } from "../visit.js" */

import { button, make } from "../dom.js";
import { showInvite } from "../screens/invite.js";
import { showOptions } from "../screens/options.js";
import { showWatchers } from "../screens/people.js";
import { showScore } from "../screens/score.js";
import { prefs, savePrefs } from "../storage.js";
import { openInfo } from "./info.js";
import { confirmThen, openSheet } from "./sheet.js";

const RULES = [
  "Be the first to be rid of your cards.",
  "On your turn, put one to four cards face down and claim that they are all of one rank. You may lie.",
  "The others pass, or call Bluff! A call turns the cards over. A liar takes the whole pile; if the claim was true, the caller does.",
  "Tap a King to see what he has been up to, and your own to say something.",
];
const KEYS =
  "Keys: arrows and Space choose cards, P plays them, B passes, C calls, N passes until your turn, and L opens the log.";

/** @param {Visit} visit */
export function openMenu(visit) {
  const { lobby, match } = visit;
  if (!lobby) return;
  const seat = match?.intro.seat ?? -1;
  const choices = make(
    "div",
    "pairs",
    button("How to play", "purple", () => openRules(lobby)),
    button("Invite", "purple", () =>
      openPanel(visit, "Invite", (at) => showInvite(at, visit.code)),
    ),
    button("Score", "purple", () => openPanel(visit, "Score", showScore)),
    button("Watchers", "purple", () => openWatchers(visit)),
    seat >= 0 && button("Your record", "purple", () => openInfo(visit, seat)),
    button("Leave", "red", () => leave(visit, lobby)),
  );
  openSheet("Menu", [
    choices,
    setting("sound", "Sound"),
    ...("vibrate" in navigator ? [setting("buzz", "Buzz on my turn")] : []),
    setting("emotes", "Show what others say"),
  ]);
}

/**
 * @param {"sound" | "buzz" | "emotes"} key
 * @param {string} label
 */
function setting(key, label) {
  const box = make("input", { type: "checkbox", checked: prefs[key] });
  box.onchange = () => {
    prefs[key] = box.checked;
    savePrefs();
  };
  return make("label", "switch", label, box);
}

/**
 * @param {Visit} visit
 * @param {string} title
 * @param {(panel: HTMLElement, lobby: Lobby) => void} draw
 */
function openPanel(visit, title, draw) {
  const panel = make("div", "untitled");
  openSheet(title, [panel], () => visit.lobby && draw(panel, visit.lobby));
}

/** @param {Visit} visit */
function openWatchers(visit) {
  const list = make("ul", "rows or-none");
  openSheet("Watchers", [list], () => visit.lobby && showWatchers(list, visit, visit.lobby));
}

/** @param {Lobby} lobby */
function openRules(lobby) {
  const options = make("div", "options");
  showOptions(options, lobby.options, null);
  const rules = [...RULES, KEYS].map((text) => make("p", text === KEYS ? "keys" : "", text));
  openSheet("How to play", [...rules, make("h3", "", "At this table"), options]);
}

/**
 * @param {Visit} visit
 * @param {Lobby} lobby
 */
function leave(visit, lobby) {
  const isPlaying = lobby.seat >= 0 && lobby.started && !lobby.over;
  const text = isPlaying ? "A computer player will finish your hand." : "Your place will be free.";
  confirmThen("Leave the table?", text, "Leave", () => visit.ask({ type: "leave" }));
}
