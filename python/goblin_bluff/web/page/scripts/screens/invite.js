/** What a friend needs to come to this table: a QR code, a link and a code. */

import { linkTo, spelled } from "../codes.js";
import { button, make, named, patch, ROOT } from "../dom.js";
import { toast } from "../feedback.js";

const ONLY_HERE = /^(localhost|127\.[\d.]+|\[::1\])$/;

/**
 * @param {HTMLElement} parent
 * @param {string} code
 */
export function showInvite(parent, code) {
  patch(parent, [linkTo(code)], (link) => {
    const src = new URL(`qr.svg?${new URLSearchParams({ link })}`, ROOT).href;
    const field = named(make("input", { readOnly: true, value: link }), "The link to this table");
    const warning =
      "Only this computer can open this address. Come by its network address to invite others.";
    return make(
      "div",
      "invite",
      make("h2", "", "Invite friends"),
      make("img", { src, alt: "The link as a QR code", loading: "lazy" }),
      make("p", "", "Scan it, or enter", make("b", "code", spelled(code)), `at ${ROOT.host}`),
      field,
      button("Copy", "purple small", () => copy(field)),
      ONLY_HERE.test(ROOT.hostname) && make("p", "problem", warning),
    );
  });
}

/** @param {HTMLInputElement} field */
function copy(field) {
  field.focus();
  field.setSelectionRange(0, field.value.length);
  // navigator.clipboard exists only on https, which a home network does not have.
  toast(document.execCommand("copy") ? "The link is copied." : "Copy the selected link.");
}
