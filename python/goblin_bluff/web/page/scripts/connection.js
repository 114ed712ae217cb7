/** The socket to one table. It comes back by itself after any break but a refusal. */

/** @import { Create, Join, News, Request, Resume } from "protocol" */

import { socketOf } from "./codes.js";
import facts from "./facts.js";

/** Seconds between tries. The last is repeated. */
const PAUSES = [0.2, 0.5, 1, 2, 3];
const HELLO_SECONDS = 8;
/** A page that was hidden for this long may have a dead socket that still looks open. */
const NAP_SECONDS = 5;
/** After these the place is still there, and trying again is all that it takes. */
const PASSING = ["busy", "too_many", "too_fast"];

/**
 * @typedef {object} Listener
 * @property {(news: News) => void} hear A `closed` is the last thing heard.
 * @property {(failures: number, reason: string) => void} broke It has failed so often in a row.
 */

export class Connection {
  #code;
  #listener;
  /** @type {Create | Join | Resume} */
  #hello;
  /** @type {WebSocket | null} */
  #socket = null;
  #greeted = false;
  #failures = 0;
  #alarm = 0;
  #hiddenAt = Number.POSITIVE_INFINITY;
  #ended = new AbortController();

  /**
   * @param {string} code
   * @param {Create | Join | Resume} hello
   * @param {Listener} listener
   */
  constructor(code, hello, listener) {
    this.#code = code;
    this.#hello = hello;
    this.#listener = listener;
    const until = { signal: this.#ended.signal };
    addEventListener("online", () => this.#open(), until);
    addEventListener("offline", () => this.#retry(), until);
    addEventListener("pagehide", () => this.#drop(), until);
    addEventListener("pageshow", (event) => event.persisted && this.#open(), until);
    document.addEventListener("visibilitychange", () => this.#followVisibility(), until);
    this.#open();
  }

  /**
   * @param {Request} request
   * @returns {boolean} Whether it went out.
   */
  send(request) {
    if (this.#greeted) this.#socket?.send(JSON.stringify(request));
    return this.#greeted;
  }

  /**
   * Connects afresh unless something is heard in time. A browser does not show a page the pings,
   * so a silence where news is due is the only sign of a dead line.
   * @param {number} seconds
   */
  expectNews(seconds) {
    if (this.#greeted) this.#after(seconds, () => this.#retry());
  }

  close() {
    this.#ended.abort();
    this.#drop();
  }

  #open() {
    this.#drop();
    const socket = new WebSocket(socketOf(this.#code));
    this.#socket = socket;
    socket.onopen = () => socket.send(JSON.stringify(this.#hello));
    socket.onmessage = (message) => this.#hear(JSON.parse(message.data));
    socket.onclose = () => this.#retry();
    this.#after(HELLO_SECONDS, () => this.#retry());
  }

  /** @param {News} news */
  #hear(news) {
    if (news.type === "closed") {
      if (this.#hello.type === "resume" && PASSING.includes(news.reason)) {
        return this.#retry(news.reason);
      }
      this.close();
    } else if (!this.#greeted) {
      clearTimeout(this.#alarm);
      this.#failures = 0;
      this.#greeted = news.type === "lobby";
    } else if (news.type === "updated" || news.type === "declined") {
      clearTimeout(this.#alarm);
    }
    if (news.type === "lobby") {
      this.#hello = { type: "resume", version: facts.version, token: this.#hello.token };
    }
    this.#listener.hear(news);
  }

  #retry(reason = "unreachable") {
    this.#drop();
    const pause = PAUSES[Math.min(this.#failures, PAUSES.length - 1)] ?? 0;
    this.#after(pause, () => this.#open());
    this.#listener.broke(++this.#failures, reason);
  }

  #drop() {
    clearTimeout(this.#alarm);
    this.#greeted = false;
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  #followVisibility() {
    // This clock, unlike performance.now(), goes on while a phone sleeps.
    if (document.hidden) this.#hiddenAt = Date.now();
    else if (!this.#socket || Date.now() - this.#hiddenAt > NAP_SECONDS * 1000) this.#open();
  }

  /**
   * @param {number} seconds
   * @param {() => void} then
   */
  #after(seconds, then) {
    clearTimeout(this.#alarm);
    this.#alarm = setTimeout(then, seconds * 1000);
  }
}
