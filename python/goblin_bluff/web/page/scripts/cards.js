/** A card's face, after scenes/cards/card_face.gd, with a corner large enough for a phone. */

import { bitmap, surface } from "./art.js";
import { make, named } from "./dom.js";
import { cardName, index, rankOf, suitOf } from "./words.js";

/** The card is drawn about its middle, in the units of its SVG files. */
const SHEET = /** @type {const} */ ([-64, -89, 128, 178]);
const PIXELS_PER_UNIT = 1.75;
const INKS = ["#261833", "#c8283a", "#c8283a", "#261833"];
const INDEX_FONT = '44px "Lilita One"';
const ACE = 14;
/** The rows of suits.svg that hold the large suits and their gilding, and the size of a cell. */
const [EMBLEM_ROW, GILDING_ROW, CELL] = [92, 212, 120];
/** For each rank, the heights of the pips in the middle, and of those that come in pairs. */
const PIPS = new Map([
  [2, [[-0.8, 0.8], []]],
  [3, [[-0.95, 0, 0.95], []]],
  [4, [[], [-0.85, 0.85]]],
  [5, [[0], [-0.85, 0.85]]],
  [6, [[], [-1, 0, 1]]],
  [7, [[-0.5], [-1, 0, 1]]],
  [
    8,
    [
      [-0.5, 0.5],
      [-1, 0, 1],
    ],
  ],
  [9, [[0], [-1.05, -0.35, 0.35, 1.05]]],
  [
    10,
    [
      [-0.7, 0.7],
      [-1.05, -0.35, 0.35, 1.05],
    ],
  ],
]);

/** @type {Promise<HTMLCanvasElement> | undefined} */
let inkedSuits;

/** @param {string} card */
export function cardFace(card) {
  const context = surface(SHEET[2] * PIXELS_PER_UNIT, SHEET[3] * PIXELS_PER_UNIT, "face");
  paint(context, card);
  return context.canvas;
}

/**
 * A row of small cards for a list. Those that are not among `trueCards` are underlined in red.
 * @param {string[]} cards
 * @param {string[]} [trueCards]
 */
export function smallCards(cards, trueCards = cards) {
  const row = make("span", "small-cards");
  for (const card of cards) {
    const red = INKS[suitOf(card)] !== INKS[0];
    const kind = `${red ? "red" : ""} ${trueCards.includes(card) ? "" : "false"}`;
    row.append(make("b", kind, index(rankOf(card))));
  }
  row.setAttribute("role", "img");
  return named(row, cards.map(cardName).join(", "));
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {string} card
 */
async function paint(context, card) {
  const [rank, suit] = [rankOf(card), suitOf(card)];
  const pips = PIPS.get(rank);
  inkedSuits ??= inkSuits();
  const [paper, picture, suits] = await Promise.all([
    bitmap("cards/paper.svg"),
    pips ? null : bitmap(`cards/faces/${card.toLowerCase()}.svg`),
    inkedSuits,
    document.fonts.load(INDEX_FONT).catch(() => {}),
  ]);
  /** @type {(x: number, y: number, size: number, row?: number) => void} */
  const stamp = (x, y, size, row = EMBLEM_ROW) => {
    context.drawImage(suits, suit * CELL, row, CELL, CELL, x - size / 2, y - size / 2, size, size);
  };

  context.scale(PIXELS_PER_UNIT, PIXELS_PER_UNIT);
  context.translate(-SHEET[0], -SHEET[1]);
  context.drawImage(paper, ...SHEET);
  if (picture) context.drawImage(picture, ...SHEET);
  if (rank === ACE) for (const row of [EMBLEM_ROW, GILDING_ROW]) stamp(0, 22, 60, row);
  const [middle = [], paired = []] = pips ?? [];
  const size = rank < 4 ? 44 : rank < 9 ? 31 : 28;
  for (const y of middle) stamp(17, y * 54, size);
  for (const y of paired) for (const x of [-2, 36]) stamp(x, y * 54, size);

  context.fillStyle = "#fbf1dc";
  context.beginPath();
  context.roundRect(-59, -84, 42, 76, [9, 0, 9, 0]);
  context.fill();
  context.fillStyle = INKS[suit] ?? "";
  context.font = INDEX_FONT;
  context.textAlign = "center";
  context.fillText(index(rank), -38, -46, 37);
  stamp(-38, -27, 30);
}

/** suits.svg, whose suits are white, with each in its ink. */
async function inkSuits() {
  const sheet = await bitmap("cards/suits.svg");
  const context = surface(sheet.width, sheet.height);
  context.drawImage(sheet, 0, 0);
  context.globalCompositeOperation = "source-atop";
  for (const [suit, ink] of INKS.entries()) {
    context.fillStyle = ink;
    context.fillRect(suit * CELL, EMBLEM_ROW, CELL, CELL);
  }
  return context.canvas;
}
