/** Where the cards of a hand go: as large as will fit, in as many rows as a thumb needs. */

/** Shares of a card's width. */
const [LEAST_STEP, MOST_STEP, ROW_STEP, LAST_ROW, HEADROOM] = [0.5, 0.8, 0.64, 1.1, 0.25];
const LEAST_WIDTH = 36;

/**
 * @param {number} count
 * @param {number} width Of the space for the hand, in pixels.
 * @param {number} mostHeight
 */
export function layHand(count, width, mostHeight) {
  let card = Math.min(width / 4.2, mostHeight / 2.3);
  while (card > LEAST_WIDTH && heightOf(count, width, card) > mostHeight) card -= 1;
  const rows = rowsOf(count, width, card);
  const perRow = Math.ceil(count / rows);
  const step = Math.min(card * MOST_STEP, (width - card) / Math.max(1, perRow - 1));
  const places = Array.from({ length: count }, (_, n) => {
    const row = Math.floor(n / perRow);
    const fromMiddle = (n % perRow) - (Math.min(perRow, count - row * perRow) - 1) / 2;
    const lean = rows > 2 ? 0 : (fromMiddle * step) / width;
    return {
      x: (width - card) / 2 + fromMiddle * step,
      y: card * (HEADROOM + row * ROW_STEP + lean * lean * 0.7),
      degrees: lean * 12,
    };
  });
  return { card, perRow, places, height: heightOf(count, width, card) };
}

/**
 * @param {number} count
 * @param {number} width
 * @param {number} card
 */
function rowsOf(count, width, card) {
  const mostPerRow = Math.max(1, Math.floor((width - card) / (card * LEAST_STEP)) + 1);
  return Math.max(1, Math.ceil(count / mostPerRow));
}

/**
 * @param {number} count
 * @param {number} width
 * @param {number} card
 */
function heightOf(count, width, card) {
  return card * (HEADROOM + (rowsOf(count, width, card) - 1) * ROW_STEP + LAST_ROW);
}
