/** A table's code: making one, reading one as people type it, and its addresses. */

import { ROOT } from "./dom.js";
import facts from "./facts.js";

export function freshCode() {
  const bytes = crypto.getRandomValues(new Uint8Array(facts.codeLength));
  return Array.from(bytes, (n) => facts.alphabet[n % facts.alphabet.length]).join("");
}

/**
 * The code in a link, an invite or a code as typed, by the rules in docs/protocol.md.
 * @param {string} text
 * @returns {string | null}
 */
export function readCode(text) {
  const plain = text.normalize("NFKC").replace(/\p{Cf}/gu, "");
  const typed = /\/(?:join|table)\/([^/?#\s]+)/i.exec(plain)?.[1] ?? plain.replace(/@.*/, "");
  const letters = typed
    .replace(/[\s\p{Pd}"'.!,]/gu, "")
    .toUpperCase()
    .replace(/O/g, "0")
    .replace(/[IL]/g, "1");
  const known = [...letters].every((letter) => facts.alphabet.includes(letter));
  return known && letters.length === facts.codeLength ? letters : null;
}

/** @param {string} code */
export function spelled(code) {
  return code.replace(/(.{4})(?=.)/g, "$1-");
}

/** @param {string} code */
export function linkTo(code) {
  return new URL(`join/${code}`, ROOT).href;
}

/** @param {string} code */
export function socketOf(code) {
  return new URL(`table/${code}`, ROOT).href.replace(/^http/, "ws");
}
