/** The running score of the games played at this table. */

/** @import { Lobby } from "protocol" */

import { make, patch } from "../dom.js";
import { counted } from "../words.js";
import { personRow } from "./people.js";

/**
 * @param {HTMLElement} parent
 * @param {Lobby} lobby
 */
export function showScore(parent, lobby) {
  patch(parent, [lobby.score], (score) => {
    const rows = score.map((row) => {
      const detail = `${counted(row.wins, "win")} in ${counted(row.games, "game")}`;
      return personRow(row, detail, "idle", make("b", "points", counted(row.points, "point")));
    });
    return make("section", "", make("h2", "", "The score"), make("ol", "rows or-none", ...rows));
  });
}
