// The camera during a playback: it follows the action closely, and keeps the hit picture off it.

const [WIDEST, CLOSEST] = [0.5, 0.95]; // pixels to a board unit
const ROOM = 55; // board units round whatever is looked at
export const GLIDE = { duration: 200, easing: "ease-in-out" };

/** @typedef {string | number[]} Place an id, or a point of the board */

export class Director {
  /** @param {import("./board.js").Board} board */
  constructor(board) {
    this.board = board;
    /** @type {{steered: boolean} | null} how the camera was found, while it is being directed */
    this.found = null;
  }

  /**
   * @param {Place[]} places
   * @returns {Point[]} of the board
   */
  points(places) {
    return places.flatMap((place) => {
      const pose = typeof place === "string" ? this.board.placed.get(place)?.pose : place;
      return pose ? [/** @type {Point} */ ([pose[0], pose[1]])] : [];
    });
  }

  /**
   * A player who pans or zooms keeps the camera for the rest of the playback.
   * @param {Api.Follow} effect
   * @param {boolean} picture whether to leave room for one on the left
   * @returns {boolean} whether the camera moves
   */
  follow({ places, lazy }, picture) {
    const { camera, window } = this.board;
    if (!this.found) [this.found, camera.steered] = [{ steered: camera.steered }, false];
    const points = this.points(places);
    if (camera.steered || !points.length) return false;
    const box = window.getBoundingClientRect();
    const strip = picture ? Math.min(300, 0.44 * box.width) + 10 : 0;
    const fit = (/** @type {Point[]} */ some) => {
      const [left, top, right, bottom] = bounds(some);
      return Math.min((box.width - strip) / (right - left + 2 * ROOM), box.height / (bottom - top + 2 * ROOM));
    };
    const framed = points.reduce(
      (some, point) => (fit([...some, point]) < WIDEST ? some : [...some, point]),
      [points[0]],
    );
    const inSight = (/** @type {Point} */ point) => {
      const [[x, y], room] = [camera.toScreen(point), 0.7 * ROOM * camera.scale];
      return x > box.left + strip + room && x < box.right - room && y > box.top + room && y < box.bottom - room;
    };
    const stays = camera.scale >= WIDEST - 0.01 && (lazy ? points.some(inSight) : framed.every(inSight));
    if (!stays) {
      const [left, top, right, bottom] = bounds(framed);
      const scale = Math.min(CLOSEST, fit(framed));
      const [width, height] = [box.width / scale, box.height / scale];
      const [x, y] = [(left + right - width - strip / scale) / 2, (top + bottom - height) / 2];
      camera.glide(GLIDE.duration, () => camera.lookAt([x, y, width, height]));
      camera.focus = ""; // so that it goes back to the scene's own
    }
    return !stays;
  }

  release() {
    if (!this.found) return;
    this.board.camera.steered ||= this.found.steered;
    this.found = null;
  }

  /**
   * Put a picture in the first corner where it covers none of these places.
   * @param {HTMLElement} picture
   * @param {Place[]} places
   * @returns {boolean} false if there is none
   */
  keepClear(picture, places) {
    const { camera } = this.board;
    const room = 0.7 * ROOM * camera.scale;
    const points = this.points(places).map((point) => camera.toScreen(point));
    return ["top left", "top right", "bottom right", "bottom left"].some((corner) => {
      picture.dataset.corner = corner;
      const { left, top, right, bottom } = picture.getBoundingClientRect();
      return points.every(([x, y]) => x < left - room || x > right + room || y < top - room || y > bottom + room);
    });
  }
}

/** @param {Point[]} points */
function bounds(points) {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}
