// Where hexes lie on a board, as in hardpoint.geometry.hexes. A hex is its column and row, counted from 0.

const ROOT_3 = Math.sqrt(3);

export class HexGrid {
  /** @param {number} radius from a centre to a corner */
  constructor(radius) {
    this.radius = radius;
  }

  /**
   * @param {Point} hex
   * @returns {Point}
   */
  centre([column, row]) {
    return [this.radius * (1 + 1.5 * column), this.radius * ROOT_3 * (row + 0.5 + (column & 1) / 2)];
  }

  /**
   * @param {Point} point
   * @returns {Point}
   */
  under([x, y]) {
    const west = Math.floor((x / this.radius - 1) / 1.5);
    /** @type {(column: number) => Point} */
    const nearest = (column) => [column, Math.floor(y / this.radius / ROOT_3 - (column & 1) / 2)];
    /** @type {(hex: Point) => number} */
    const away = (hex) => Math.hypot(this.centre(hex)[0] - x, this.centre(hex)[1] - y);
    const [one, other] = [nearest(west), nearest(west + 1)];
    return away(one) <= away(other) ? one : other;
  }

  /** @param {Point} hex */
  label(hex) {
    return hex.map((number) => `${number + 1}`.padStart(2, "0")).join("");
  }

  /**
   * @param {Point} hex
   * @returns {string} path data
   */
  outline(hex) {
    const [[x, y], side, rise] = [this.centre(hex), this.radius, (this.radius * ROOT_3) / 2];
    return `M${x - side} ${y}l${side / 2} ${-rise}h${side}l${side / 2} ${rise}l${-side / 2} ${rise}h${-side}z`;
  }
}
