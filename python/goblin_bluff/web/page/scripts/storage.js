/** What this browser remembers. No cookie is used, so no other site can make it send any of this. */

const PREFIX = "goblin-bluff/1/";
const TICKET = "table/";
const TICKET_MILLIS = 7 * 24 * 60 * 60 * 1000;

const DEFAULTS = { name: "", king: "", sound: true, buzz: true, emotes: true, lastCode: "" };

/**
 * @typedef {object} Ticket This browser's place at one table.
 * @property {string} token The credential.
 * @property {number} used When, in milliseconds since 1970.
 * @property {boolean} [stoodUp] Whether the page gave up its seat for a game that it cannot play.
 */

/**
 * The player's choices. Call `savePrefs` after a change.
 * @type {typeof DEFAULTS}
 */
export const prefs = { ...DEFAULTS, ...read("prefs") };

export function savePrefs() {
  write("prefs", prefs);
}

/**
 * @param {string} code
 * @returns {Ticket | null}
 */
export function ticketFor(code) {
  const ticket = read(TICKET + code);
  return /^[0-9a-f]{32}$/.test(ticket?.token) ? ticket : null;
}

/** @returns {Ticket} */
export function freshTicket() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return { token: Array.from(bytes, (n) => n.toString(16).padStart(2, "0")).join(""), used: 0 };
}

/**
 * Also forgets the tickets that have not been used for a week.
 * @param {string} code
 * @param {Ticket} ticket
 */
export function keepTicket(code, ticket) {
  write(TICKET + code, { ...ticket, used: Date.now() });
  ifAllowed((storage) => {
    for (const key of Object.keys(storage).filter((key) => key.startsWith(PREFIX + TICKET))) {
      const used = read(key.slice(PREFIX.length))?.used ?? 0;
      if (Date.now() - used > TICKET_MILLIS) storage.removeItem(key);
    }
  });
}

/** @param {string} key */
function read(key) {
  return ifAllowed((storage) => JSON.parse(storage.getItem(PREFIX + key) ?? "null"));
}

/**
 * @param {string} key
 * @param {object} value
 */
function write(key, value) {
  ifAllowed((storage) => storage.setItem(PREFIX + key, JSON.stringify(value)));
}

/**
 * A browser may refuse storage. The page then plays on, but cannot find its seat after a reload.
 * @template T
 * @param {(storage: Storage) => T} use
 */
function ifAllowed(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}
