/** Who is coming in: a name and a King. */

/** @import { Guest } from "../visit.js" */

import { byId, fill, make, named, showScreen, typed } from "../dom.js";
import facts from "../facts.js";
import { portrait } from "../kings.js";
import { prefs, savePrefs } from "../storage.js";

/**
 * @param {boolean} isHosting
 * @param {string} problem
 * @param {(guest: Guest) => void} enter
 */
export function showDoor(isHosting, problem, enter) {
  const name = typed("door-name", HTMLInputElement);
  const watch = typed("door-watch", HTMLInputElement);
  const kings = Object.keys(facts.kings);
  let king = prefs.king || (kings[Math.floor(Math.random() * kings.length)] ?? "");
  name.value = prefs.name;
  fill(
    byId("door-kings"),
    ...kingChoices(king, [], (picked) => {
      king = picked;
    }),
  );
  const labelButton = () =>
    fill(byId("door-enter"), isHosting ? "Open the table" : watch.checked ? "Watch" : "Sit down");
  watch.onchange = labelButton;
  labelButton();
  byId("door-form").onsubmit = (event) => {
    event.preventDefault();
    if (!name.value.trim()) {
      fill(byId("door-problem"), "Type a name first.");
      return name.focus();
    }
    // Half of an emoji, as a cut at the field's limit can leave, could not be sent.
    Object.assign(prefs, { name: name.value.replace(/\p{Cs}/gu, ""), king });
    savePrefs();
    enter({ name: prefs.name, king, watch: watch.checked });
  };
  showScreen("door");
  fill(byId("door-problem"), problem);
}

/**
 * A radio button for each King.
 * @param {string} current
 * @param {string[]} taken
 * @param {(king: string) => void} pick
 */
export function kingChoices(current, taken, pick) {
  return Object.entries(facts.kings).map(([king, name]) => {
    const traits = { checked: king === current, disabled: taken.includes(king) };
    const radio = make("input", { type: "radio", name: "king", ...traits });
    radio.onchange = () => pick(king);
    return make("label", { title: name }, named(radio, name), portrait(king));
  });
}
