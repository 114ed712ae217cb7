/** Where the page starts: at the server's root, or at one table's link. */

import { readCode } from "./codes.js";
import { fileUrl, ROOT, typed } from "./dom.js";
import { showHome } from "./screens/home.js";
import { Visit } from "./visit.js";

// The page's address changes when it comes to a table, and a browser then looks for the icon again.
typed("icon", HTMLLinkElement).href = fileUrl("assets/icon.svg");

const path = location.pathname.slice(ROOT.pathname.length);
const given = new URLSearchParams(`code=${path.replace(/^join\//, "")}`).get("code") ?? "";
const code = readCode(given);

if (code) new Visit(code).begin();
else showHome(given);
