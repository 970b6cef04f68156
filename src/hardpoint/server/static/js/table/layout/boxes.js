// Rectangles, on the screen or on the board.

/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */

/** @type {(x: number, y: number, width: number, height: number) => Box} */
export const boxAt = (x, y, width, height) => ({ left: x, top: y, right: x + width, bottom: y + height });

/** @type {(point: Point, radius: number) => Box} */
export const around = ([x, y], radius) => boxAt(x - radius, y - radius, 2 * radius, 2 * radius);

/** @type {(box: Box) => Point} */
export const middleOf = ({ left, top, right, bottom }) => [(left + right) / 2, (top + bottom) / 2];

/** @type {(boxes: Box[]) => Box} */
export const hull = (boxes) => ({
  left: Math.min(...boxes.map((box) => box.left)),
  top: Math.min(...boxes.map((box) => box.top)),
  right: Math.max(...boxes.map((box) => box.right)),
  bottom: Math.max(...boxes.map((box) => box.bottom)),
});

/** @type {(outer: Box, inner: Box) => boolean} */
export const holds = (outer, inner) =>
  outer.left <= inner.left && outer.top <= inner.top && outer.right >= inner.right && outer.bottom >= inner.bottom;

/**
 * The area of `others` that lies under `box`.
 * @param {Box} box
 * @param {Box[]} others
 */
export function covered(box, others) {
  const shared = (/** @type {Box} */ { left, top, right, bottom }) =>
    Math.max(0, Math.min(box.right, right) - Math.max(box.left, left)) *
    Math.max(0, Math.min(box.bottom, bottom) - Math.max(box.top, top));
  return others.reduce((sum, other) => sum + shared(other), 0);
}

/**
 * The first of those that cost least.
 * @template T
 * @param {T[]} candidates
 * @param {(candidate: T) => number} cost
 */
export function cheapest(candidates, cost) {
  const costs = candidates.map(cost);
  return candidates[costs.indexOf(Math.min(...costs))];
}
