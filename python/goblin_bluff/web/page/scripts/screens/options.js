/** The table's options, as the server declares them. The host can change them; others read them. */

/** @import { Options } from "protocol" */
/** @import { Row, Step } from "../facts.js" */
/** @import { Visit } from "../visit.js" */

import { make, named, patch } from "../dom.js";
import facts from "../facts.js";

/**
 * @param {HTMLElement} parent
 * @param {Options} options
 * @param {Visit | null} host
 */
export function showOptions(parent, options, host) {
  const chosen = facts.options.map((row) => ({ row, step: stepOf(row, options) }));
  const disabled = chosen.flatMap(({ step }) => step.disables);
  const rows = chosen
    .map((choice) => ({ ...choice, hosts: host !== null, idle: disabled.includes(choice.row.key) }))
    .filter(({ hosts, idle }) => hosts || !idle);
  patch(parent, rows, ({ row, step, idle }) => {
    const value = host ? control(host, row, step, idle) : make("b", "", labelOf(step));
    const help = make("small", "", step.help || row.help);
    return make("div", idle ? "idle" : "", make("span", "", row.title), value, help);
  });
}

/**
 * The step that is chosen. A desktop's host may have chosen a value that is not among them.
 * @param {Row} row
 * @param {Options} options
 * @returns {Step}
 */
function stepOf({ key, steps }, options) {
  const value = /** @type {Step["value"]} */ (options[key]);
  const other = { value, label: "{value}", help: "", disables: [] };
  return steps.find((step) => step.value === value) ?? other;
}

/** @param {Step} step */
function labelOf({ label, value }) {
  return label.replace("{value}", String(value));
}

/**
 * @param {Visit} visit
 * @param {Row} row
 * @param {Step} chosen
 * @param {boolean} disabled
 */
function control(visit, row, chosen, disabled) {
  if (typeof chosen.value === "boolean") {
    const box = make("input", { type: "checkbox", checked: chosen.value, disabled });
    box.onchange = () => visit.configure({ [row.key]: box.checked });
    return named(box, row.title);
  }
  const steps = row.steps.includes(chosen) ? row.steps : [...row.steps, chosen];
  const list = make("select", { disabled }, ...steps.map((step) => new Option(labelOf(step))));
  list.selectedIndex = steps.indexOf(chosen);
  list.onchange = () => visit.configure({ [row.key]: steps[list.selectedIndex]?.value });
  return named(list, row.title);
}
