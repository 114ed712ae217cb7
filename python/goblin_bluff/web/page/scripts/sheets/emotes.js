/** The few things that players can say to each other. */

/** @import { Emote, Emoted } from "protocol" */
/** @import { Mood } from "../kings.js" */
/** @import { Visit } from "../visit.js" */

import { button, fileUrl, make } from "../dom.js";
import { narrate, sound, toast } from "../feedback.js";
import { everyone } from "../screens/people.js";
import { prefs } from "../storage.js";
import { isolated } from "../words.js";
import { closeSheet, openSheet } from "./sheet.js";

const SPEECH_SECONDS = 2.5;
/** @type {[Emote["emote"], string, Mood][]} */
const EMOTES = [
  ["hello", "Hello!", "believe"],
  ["trust_me", "Trust me.", "claim"],
  ["liar", "Liar!", "accuse"],
  ["laugh", "Ha ha ha!", "gloat"],
  ["oops", "Oops.", "hurt"],
  ["hurry", "Any day now.", "think"],
  ["well_played", "Well played!", "believe"],
  ["thanks", "Thanks!", "gloat"],
];

/** @param {Visit} visit */
export function openEmotes(visit) {
  const faces = EMOTES.map(([emote, words]) => {
    const face = button(words, "tile", () => {
      visit.ask({ type: "emote", emote });
      closeSheet();
    });
    face.prepend(make("img", { src: fileUrl(`assets/online/emote_${emote}.svg`), alt: "" }));
    return face;
  });
  openSheet("Say something", [make("div", "emotes", ...faces)]);
}

/**
 * @param {Visit} visit
 * @param {Emoted} emoted
 */
export function showEmote({ lobby, match }, { emote, seat, id }) {
  const [, words, mood] = EMOTES.find(([name]) => name === emote) ?? [];
  if (!lobby || !words || !mood || !(prefs.emotes || id === lobby.id)) return;
  const said = `${isolated(everyone(lobby).find((who) => who.id === id)?.name ?? "")}: ${words}`;
  const speaker = match && !match.result ? match.table.seats[seat] : undefined;
  sound("emote");
  if (!speaker) return toast(said);
  speaker.speak(words, SPEECH_SECONDS);
  speaker.king.act(mood);
  narrate(said);
}
