/** The game's SVG files as bitmaps, each drawn once, for cards and Kings to be put together from. */

import { fileUrl, make } from "./dom.js";

const RETRY_MILLIS = 2000;

/** @type {Map<string, Promise<HTMLCanvasElement>>} */
const bitmaps = new Map();

/**
 * @param {number} width
 * @param {number} height
 * @param {string} [className]
 */
export function surface(width, height, className = "") {
  const context = make("canvas", { width, height, className }).getContext("2d");
  if (!context) throw new Error("This browser has no canvas.");
  context.canvas.setAttribute("aria-hidden", "true");
  return context;
}

/**
 * Calls `load` until it succeeds, since a phone's network comes and goes.
 * @template T
 * @param {() => Promise<T>} load
 * @returns {Promise<T>}
 */
export async function persistently(load) {
  for (;;) {
    try {
      return await load();
    } catch {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MILLIS));
    }
  }
}

/**
 * @param {string} path Under assets/.
 * @param {number} [scale] Must be the same each time for one file.
 */
export function bitmap(path, scale = 1) {
  const made = bitmaps.get(path) ?? persistently(() => rasterise(path, scale));
  bitmaps.set(path, made);
  return made;
}

/**
 * @param {string} path
 * @param {number} scale
 */
async function rasterise(path, scale) {
  const image = make("img", { src: fileUrl(`assets/${path}`) });
  await image.decode();
  const context = surface(image.naturalWidth * scale, image.naturalHeight * scale);
  context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
  return context.canvas;
}
