/**
 * What a hasty player would tap next: four cards a turn, and a call while `mayCall`.
 * Returns its label and a point on it that nothing covers, or null if there is nothing to do.
 *
 * @param {boolean} mayCall
 */
// biome-ignore lint/correctness/noUnusedVariables: the tests hand this function to a browser.
function nextTap(mayCall) {
  /** @param {string} selector */
  const all = (selector) => [...document.querySelectorAll(`#table:not([hidden]) ${selector}`)];
  const [play] = all("#answers .gold");
  const [pass, call] = [all("#answers .green")[0], all("#answers .red")[0]];
  const chosen = all('.card[aria-pressed="true"]');
  const [card] = chosen.length < 4 ? all('.card[aria-pressed="false"]') : [];
  const [rank] = play?.matches(":disabled") ? all("#ranks input") : [];
  const target = play ? (card ?? rank ?? play) : mayCall ? call : pass;
  if (!target) return null;
  const { left, top, width, height } = target.getBoundingClientRect();
  const share = target === card ? 0.25 : 0.5;
  const [x, y] = [left + width * share, top + height * share];
  if (!target.contains(document.elementFromPoint(x, y))) return null;
  return { x, y, label: target.getAttribute("aria-label") ?? target.textContent };
}
