// Fitting the panels on one screen. Those with nothing to click give way first, and then scroll in themselves.

/** The cards' sizes to try in turn: in the places that hold something to click, and in the others. */
const SIZES = [
  [1, 1],
  [1, 0.85],
  [0.85, 0.85],
  [0.85, 0.7],
];
const LAST_RESORTS = [0.7, 0.58, 0.49];

/**
 * By its children's places: its scroll height would count a card that is still sliding in.
 * @param {Element} element
 * @param {Element[]} parts
 */
function overflows(element, parts = [...element.children]) {
  const floor = element.getBoundingClientRect().bottom - element.scrollTop + 1;
  return parts.some((part) => part.getBoundingClientRect().bottom > floor);
}

/** @param {Element} element */
export const isDrawn = (element) => element.getClientRects().length > 0;

/** @param {Element} place */
const tooFull = (place) => overflows(place);

/** @type {WeakMap<Element, string>} each table's shape when it was last fitted */
const fitted = new WeakMap();

/**
 * All that fitting depends on. Trying the sizes lays the page out several times, so it is done only if this changes.
 * @param {HTMLElement} table
 * @param {HTMLElement[]} shown
 * @param {HTMLElement[]} busy
 */
function shapeOf(table, shown, busy) {
  const parts = [table, ...table.querySelectorAll(":scope > :is(.top, .goal, .bar), .panels, .panel, .row, .card")];
  const sizes = parts.map((part) => part instanceof HTMLElement && [part.offsetWidth, part.offsetHeight]);
  return `${table.dataset.layout} ${shown.map((place) => busy.includes(place))} ${sizes}`;
}

/**
 * @param {HTMLElement} table
 * @param {HTMLElement[]} places the parts of it that can scroll
 * @param {Element[]} asked the things that the decision may have clicked
 */
export function fit(table, places, asked) {
  const shown = places.filter(isDrawn);
  const busy = shown.filter((place) => asked.some((thing) => place.contains(thing)));
  if (fitted.get(table) === shapeOf(table, shown, busy)) return;
  table.classList.add("fitting");
  const scrolled = shown.map((place) => place.scrollTop);
  const resize = (/** @type {number[]} */ [needed, spare]) =>
    shown.forEach((place) => place.style.setProperty("--fit", `${busy.includes(place) ? needed : spare}`));
  const cramped = () => overflows(table, [...table.querySelectorAll(".bar, .hand")]) || busy.some(tooFull);
  for (const place of places) place.classList.toggle("asked", busy.includes(place));
  // A list of units beside a map is long by nature. Its cards keep their size unless they are to be clicked.
  const stacked = shown.filter((place) => !place.matches(".column"));
  table.classList.remove("crowded");
  SIZES.some((sizes) => (resize(sizes), !cramped() && !stacked.some(tooFull)));
  LAST_RESORTS.some((size) => !cramped() || resize([size, size]));
  table.classList.toggle("crowded", cramped());
  shown.forEach((place, at) => {
    if (place.matches(".column") && !busy.includes(place)) place.style.removeProperty("--fit");
    place.scrollTop = scrolled[at];
  });
  for (const place of shown) place.tabIndex = tooFull(place) ? 0 : -1;
  fitted.set(table, shapeOf(table, shown, busy));
  table.classList.remove("fitting");
}

/**
 * Scroll each place as little as will show these things, or the first of them.
 * @param {HTMLElement[]} places
 * @param {Element[]} things
 */
export function scrollTo(places, things) {
  for (const place of places.filter(tooFull)) {
    const boxes = things.filter((thing) => place.contains(thing)).map((thing) => thing.getBoundingClientRect());
    if (!boxes.length) continue;
    const { top, bottom } = place.getBoundingClientRect();
    const above = Math.min(...boxes.map((box) => box.top)) - top - 8;
    const below = Math.max(...boxes.map((box) => box.bottom)) - bottom + 8;
    place.scrollTop += Math.min(above, Math.max(0, below));
  }
}
