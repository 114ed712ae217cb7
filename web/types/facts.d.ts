/** The module that the server writes for the page, in goblin_bluff/online/pages.py. */

import type { Options } from "protocol";

export interface Step {
  value: string | number | boolean;
  label: string;
  help: string;
  /** The options that have no effect while this step is chosen. */
  disables: string[];
}

export interface Row {
  key: keyof Options;
  title: string;
  help: string;
  steps: Step[];
}

declare const facts: {
  version: number;
  mayHost: boolean;
  alphabet: string;
  codeLength: number;
  openingSeconds: number;
  mostPlayed: number;
  /** Their names, by id. */
  kings: Record<string, string>;
  reasons: Record<string, string>;
  options: Row[];
};

export default facts;
