// Where things lie on a chart, and changed copies of it. A chart is never altered, so undo only keeps old ones.
//
// A spot counts half columns and quarter hexes, as in plugin/map_editor/reshaping.py. Hexes are spots, and so are
// the middles of their sides. A point is in the board's own units.

export const RADIUS = 40;
export const APOTHEM = (RADIUS * Math.sqrt(3)) / 2;
export const NOTHING = "0";

/** @type {Point[]} from a hex to each side, clockwise from north */
export const SIDES = [
  [0, -2],
  [1, -1],
  [1, 1],
  [0, 2],
  [-1, 1],
  [-1, -1],
];

/** @type {Point[]} side d runs from corner d to the next */
export const CORNERS = [0, 1, 2, 3, 4, 5, 6].map((corner) => {
  const angle = (Math.PI / 3) * (corner - 2);
  return [RADIUS * Math.cos(angle), RADIUS * Math.sin(angle)];
});

/** @type {(from: Point, by: Point, times?: number) => Point} */
export const plus = ([x, y], [dx, dy], times = 1) => [x + dx * times, y + dy * times];

/** @type {(one: Point, other: Point) => number} */
export const apart = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);

/** @type {(places: Point[], to: Point) => Point} */
export const nearest = (places, to) => places.reduce((best, each) => (apart(each, to) < apart(best, to) ? each : best));

/** @type {(chart: Api.Chart) => Point} */
export const sizeOf = (chart) => [
  RADIUS * (1.5 * (chart.first_column + chart.columns) + 0.5),
  APOTHEM * (2 * chart.rows + 1),
];

/** @type {(chart: Api.Chart) => string} */
export const shapeOf = (chart) => `${chart.columns} ${chart.rows} ${chart.first_column}`;

/** @type {(chart: Api.Chart, column: number, row: number) => Point} */
export const hexAt = (chart, column, row) => [2 * column, 4 * row + 2 * ((column + chart.first_column) & 1)];

/** @type {(chart: Api.Chart, index: number) => Point} */
export const spotOf = (chart, index) => hexAt(chart, index % chart.columns, Math.floor(index / chart.columns));

/** @type {(chart: Api.Chart, spot: Point) => number} -1 if it is no hex of the map */
export function indexOf(chart, [x, y]) {
  const [column, row] = [x / 2, (y - hexAt(chart, x / 2, 0)[1]) / 4];
  const whole = Number.isInteger(column) && Number.isInteger(row);
  return whole && column >= 0 && column < chart.columns && row >= 0 && row < chart.rows
    ? row * chart.columns + column
    : -1;
}

/** @type {(chart: Api.Chart, spot: Point) => Point} */
export const pointOf = (chart, [x, y]) => [RADIUS * (1 + 1.5 * chart.first_column + 0.75 * x), APOTHEM * (1 + y / 2)];

/** @type {(chart: Api.Chart, point: Point) => Point} */
export const spotNear = (chart, [x, y]) => [
  Math.round((x / RADIUS - 1 - 1.5 * chart.first_column) / 0.75),
  Math.round(2 * (y / APOTHEM - 1)),
];

/** @type {(chart: Api.Chart, point: Point) => Point} which may be off the map */
export function hexUnder(chart, point) {
  const west = Math.floor((point[0] / RADIUS - 1) / 1.5) - chart.first_column;
  const centres = [west, west + 1].map((column) => {
    const top = pointOf(chart, hexAt(chart, column, 0))[1];
    return pointOf(chart, hexAt(chart, column, Math.round((point[1] - top) / (2 * APOTHEM))));
  });
  return spotNear(chart, nearest(centres, point));
}

/** @type {(hex: Point) => Point[]} */
export const neighbours = (hex) => SIDES.map((side) => plus(hex, side, 2));

/** @type {(hex: Point, reach: number) => Point[]} */
export function disc(hex, reach) {
  const hexes = [];
  for (let across = -reach; across <= reach; across++) {
    const half = 2 * reach - Math.abs(across);
    for (let down = -half; down <= half; down += 2) hexes.push(plus(hex, [across, down], 2));
  }
  return hexes;
}

/** @type {(chart: Api.Chart, index: number) => string} */
export function labelOf(chart, index) {
  const numbers = [(index % chart.columns) + chart.first_column, Math.floor(index / chart.columns)];
  return numbers.map((number) => `${number + 1}`.padStart(2, "0")).join("");
}

/** @type {(chart: Api.Chart, layer: string, index: number) => string} */
export const valueAt = (chart, layer, index) => chart.layers[layer]?.[index] ?? NOTHING;

/** @type {(chart: Api.Chart, layer: string, index: number) => number} a bit for each side */
export const sidesAt = (chart, layer, index) => valueAt(chart, layer, index).charCodeAt(0) - 48;

/** @type {(layer: string) => string} */
export const familyOf = (layer) => layer.split(":")[0];

/** @type {(chart: Api.Chart) => string[]} */
export const zoneLayers = (chart) => Object.keys(chart.layers).filter((layer) => familyOf(layer) === "zone");

/** @type {(chart: Api.Chart) => string} */
export const bare = (chart) => NOTHING.repeat(chart.columns * chart.rows);

/** @type {(chart: Api.Chart, spot: Point, axis: string) => Point} its place in the other half */
export function twinOf(chart, [x, y], axis) {
  const even = chart.columns % 2 === 0;
  const east = 2 * (chart.columns - 1 - Number(even && axis === "west-east"));
  const south = 4 * (chart.rows - 1) + 2 * Number(even && axis === "half-turn");
  return [axis === "north-south" ? x : east - x, axis === "west-east" ? y : south - y];
}

/**
 * The same chart, if nothing changes.
 * @param {Api.Chart} chart
 * @param {string} layer
 * @param {(cells: string[]) => void} change
 * @returns {Api.Chart}
 */
function changed(chart, layer, change) {
  const before = chart.layers[layer] ?? bare(chart);
  const cells = before.split("");
  change(cells);
  const after = cells.join("");
  return after === before ? chart : { ...chart, layers: { ...chart.layers, [layer]: after } };
}

/** @type {(chart: Api.Chart, layer: string, hexes: Point[], value: string) => Api.Chart} */
export const withHexes = (chart, layer, hexes, value) =>
  changed(chart, layer, (cells) => {
    for (const index of hexes.map((hex) => indexOf(chart, hex))) if (index >= 0) cells[index] = value;
  });

/** @type {(chart: Api.Chart, layer: string, sides: Point[], present: boolean) => Api.Chart} */
export const withSides = (chart, layer, sides, present) =>
  changed(chart, layer, (cells) => {
    for (const middle of sides) {
      const ends = SIDES.map((way, side) => [indexOf(chart, plus(middle, way, -1)), 1 << side]);
      const onMap = ends.filter(([index]) => index >= 0);
      if (onMap.length < 2 && familyOf(layer) === "route") continue;
      for (const [index, bit] of onMap) {
        const bits = cells[index].charCodeAt(0) - 48;
        cells[index] = String.fromCharCode(48 + (present ? bits | bit : bits & ~bit));
      }
    }
  });

/** @type {(chart: Api.Chart, layers: string[], start: Point) => Point[]} all that join it and are like it */
export function patchAt(chart, layers, start) {
  const like = (/** @type {number} */ index) => layers.map((layer) => valueAt(chart, layer, index)).join("");
  const found = new Set([indexOf(chart, start)].filter((index) => index >= 0));
  const wanted = like(indexOf(chart, start));
  for (const index of found) {
    for (const next of neighbours(spotOf(chart, index)).map((hex) => indexOf(chart, hex))) {
      if (next >= 0 && !found.has(next) && like(next) === wanted) found.add(next);
    }
  }
  return [...found].map((index) => spotOf(chart, index));
}
