// Playing back what happened: routes, shots, dice, blasts and cards. It can be skipped at any moment.

import { drawing, fill, h } from "../dom.js";
import { pace, sway } from "../memory.js";
import { emblem } from "../parts.js";
import { art } from "./art.js";
import { nearestAngle, transformOf } from "./board.js";
import { dieFace } from "./dice.js";
import { Director, GLIDE } from "./director.js";
import { statChip } from "./panels.js";
import { hush, sound } from "./sound/speaker.js";

const FLIGHT = new Map([
  ["shell", 260],
  ["missile", 520],
  ["beam", 300],
  ["net", 420],
  ["strike", 220],
]);
const MOST_SHOTS = 12;
const MOST_HASTE = 0.5; // the share of its time that an effect gives up, while the playback is behind
const FAR_BEHIND = 400; // milliseconds

/** @typedef {Api.Step["effects"][number]} Effect */

export class Projector {
  /** @param {import("./stage.js").Stage} stage */
  constructor(stage) {
    this.stage = stage;
    this.director = new Director(stage.board);
    this.skipping = false;
    /** @type {Set<() => void>} */
    this.sleepers = new Set();
    /** @type {Api.Together | null} the one whose cues are being given */
    this.together = null;
    this.due = Infinity; // when the last of those should have ended
    /** Over the map and cut off at its edges, for effects that play together. */
    this.sky = h("div", { class: "air sky" });
    stage.board.element.append(this.sky);
    /** @type {WeakMap<Element, Point>} the point of the board that each thing in the sky belongs to */
    this.anchors = new WeakMap();
    /** @type {{element: HTMLElement, clearOf: Api.Inset["clear_of"]} | null} */
    this.picture = null;
  }

  skip() {
    this.skipping = true;
    hush();
    fill(this.stage.air);
    fill(this.sky);
    this.picture?.element.remove();
    for (const wake of this.sleepers) wake();
  }

  /**
   * @param {Api.Beat[]} beats
   * @param {(step: Api.Step) => void} tell
   */
  async play(beats, tell) {
    this.skipping = pace() === 0 || document.hidden;
    this.due = Infinity;
    const { scrollTop } = this.stage.column;
    for (const { steps, scene } of beats) {
      for (const step of steps) {
        tell(step);
        for (const effect of step.effects) await this.show(effect);
      }
      const timed = steps.some(({ effects }) => effects.some(({ kind }) => kind === "Together"));
      const behind = timed && performance.now() > this.due + FAR_BEHIND; // and scenes are slow to draw
      if (scene && behind) fill(this.stage.tracks, ...scene.tracks.map(statChip));
      else if (scene && !this.skipping) {
        this.stage.show(scene);
        this.uncover();
        if (!timed) await this.wait(180);
      }
    }
    if (this.director.found) this.stage.column.scrollTop = scrollTop;
    this.director.release();
  }

  /** @param {Effect} effect */
  async show(effect) {
    if (effect.kind === "Together") return this.overlap(effect);
    if (effect.kind === "Throw") return this.throwDice(effect);
    if (this.skipping) return;
    if (effect.kind === "Travel") return this.travel(effect);
    if (effect.kind === "Fire") return this.fire(effect);
    if (effect.kind === "Callout") return this.callout(effect);
    if (effect.kind === "Blast") return this.blast(effect);
    if (effect.kind === "Reveal") return this.reveal(effect);
    if (effect.kind === "Banner") return this.banner(effect);
    if (effect.kind === "Inset") return this.inset(effect);
    if (effect.kind === "Redraw") return this.redraw(effect);
    if (effect.kind === "Follow") return this.follow(effect);
    if (effect.kind === "Summary") return this.summary(effect);
  }

  /**
   * It goes by the clock, and makes up for lost time, so that a slow screen does not stretch a round.
   * @param {Api.Together} together
   */
  async overlap(together) {
    const [now, length] = [performance.now(), together.seconds * 1000 * pace()];
    const start = Math.max(Math.min(now, this.due), now - MOST_HASTE * length);
    this.due = Math.min(now, this.due) + length;
    const left = (/** @type {number} */ seconds) =>
      this.skipping ? 0 : seconds * 1000 - (performance.now() - start) / pace();
    for (const { at, effect } of together.cues) {
      if (left(at) > 0) await this.wait(left(at));
      this.together = together;
      this.show(effect);
      this.together = null;
    }
    if (left(together.seconds) > 0) await this.wait(left(together.seconds));
  }

  /**
   * @param {number} milliseconds
   * @returns {Promise<void>}
   */
  wait(milliseconds) {
    return new Promise((resolve) => {
      if (this.skipping) return resolve();
      const wake = () => (this.sleepers.delete(wake), resolve());
      this.sleepers.add(wake);
      setTimeout(wake, milliseconds * pace());
    });
  }

  /** @param {Api.Follow} effect */
  follow(effect) {
    const pictured = this.together?.cues.some((cue) => cue.effect.kind === "Inset") ?? false;
    if (!this.director.follow(effect, pictured)) return;
    this.uncover();
    const [left, top] = this.skyCorner();
    for (const element of this.sky.children) {
      const [x, y] = this.stage.board.camera.toScreen(this.anchors.get(element) ?? [0, 0]);
      const timing = { ...GLIDE, duration: GLIDE.duration * sway() };
      element.animate({ left: `${x - left}px`, top: `${y - top}px` }, { ...timing, fill: "forwards" });
    }
  }

  skyCorner() {
    const { left, top } = this.sky.getBoundingClientRect();
    return [left, top];
  }

  /** The hit picture moves out of its units' way, or goes if it cannot. */
  uncover() {
    const { picture } = this;
    if (picture?.element.isConnected && !this.director.keepClear(picture.element, picture.clearOf))
      picture.element.remove();
  }

  /**
   * @param {string | Point} place an id, or a point of the board
   * @returns {Point | null} on the screen
   */
  locate(place) {
    if (typeof place !== "string") return this.stage.board.camera.toScreen(place);
    const [point] = this.together ? this.director.points([place]) : []; // the camera may still be gliding
    if (point) return this.stage.board.camera.toScreen(point);
    const element = this.stage.find(place);
    const box = (element?.querySelector(".halo") ?? element)?.getBoundingClientRect();
    return box ? [box.left + box.width / 2, box.top + box.height / 2] : null;
  }

  /** @param {(string | number[])[]} places */
  async bringIntoSight(places) {
    if (this.stage.board.camera.reveal(this.director.points(places))) await this.wait(320);
  }

  /**
   * Show something in the air for the length of one animation.
   * @param {HTMLElement} element
   * @param {Point} point
   * @param {PropertyIndexedKeyframes} frames
   * @param {number} duration
   * @param {number} delay
   */
  flash(element, [x, y], frames, duration, delay = 0) {
    const onMap = this.together && !element.matches(".banner, .reveal");
    const [left, top] = onMap ? this.skyCorner() : [0, 0];
    element.style.left = `${x - left}px`;
    element.style.top = `${y - top}px`;
    (onMap ? this.sky : this.stage.air).append(element);
    if (onMap) this.anchors.set(element, this.stage.board.camera.toBoard([x, y]));
    const animation = element.animate(frames, { duration: duration * pace(), delay: delay * pace() });
    animation.onfinish = () => element.remove();
  }

  /** @param {Api.Travel} effect */
  async travel({ routes, seconds }) {
    if (!this.together) await this.bringIntoSight(Object.values(routes).flatMap((route) => route.slice(-1)));
    const animations = Object.entries(routes).flatMap(([id, route]) => {
      const placed = this.stage.board.placed.get(id);
      if (!placed) return [];
      const poses = [placed.pose];
      for (const [x, y, angle] of route) poses.push([x, y, nearestAngle(poses[poses.length - 1][2], angle)]);
      const transform = poses.map((pose) => transformOf(pose, placed.piece.scale));
      placed.pose = poses[poses.length - 1];
      placed.element.classList.add("travelling");
      placed.element.style.transform = transform[transform.length - 1];
      return [{ placed, animation: placed.element.animate({ transform }, seconds * 1000 * pace()) }];
    });
    this.uncover();
    await this.wait(seconds * 1000);
    for (const { placed, animation } of animations) {
      animation.finish();
      placed.element.classList.remove("travelling");
    }
  }

  /** @param {Api.Fire} effect */
  async fire({ source, target, style, hits, seconds }) {
    if (!this.together) await this.bringIntoSight([source, target]);
    const [from, to] = [this.locate(source), this.locate(target)];
    if (!from || !to || this.skipping) return;
    const flight = Math.min(FLIGHT.get(style) ?? 300, this.together ? 300 : Infinity);
    const shots = hits.slice(0, MOST_SHOTS);
    const gap = this.together ? Math.min(70, 200 / shots.length) : 70;
    shots.forEach((hit, number) => {
      const stray = (number % 2 ? -1 : 1) * (hit ? 2 * number : 30 + 5 * number);
      const heading = Math.atan2(to[1] - from[1], to[0] - from[0]);
      const length = Math.hypot(to[0] - from[0], to[1] - from[1]) + (hit ? 0 : 50);
      const turned = `rotate(${heading + stray / Math.max(length, 60)}rad)`;
      const shot = h("div", { class: `shot ${style}` });
      if (style === "beam") shot.style.width = `${length}px`;
      const transform =
        style === "beam" ? [turned, turned] : [`${turned} translateX(0)`, `${turned} translateX(${length}px)`];
      this.flash(shot, from, { transform, opacity: [1, 1, 1, hit ? 1 : 0] }, flight, number * gap);
      sound(style, number * gap * pace());
      if (!hit) return;
      const landing = number * gap + flight * 0.9;
      this.flash(h("div", { class: "blast small" }), to, BURST, 260, landing);
      sound("hit", landing * pace());
    });
    await this.wait(seconds === null ? flight + shots.length * gap + 80 : seconds * 1000);
  }

  /** @param {Api.Throw} effect */
  async throwDice({ caption, dice, seconds }) {
    const faces = dice.map(dieFace);
    fill(this.stage.dice, h("div", { class: "faces" }, ...faces), h("small", {}, caption));
    this.stage.dice.hidden = !caption && !faces.length;
    if (this.skipping) return;
    if (faces.length) sound("dice");
    faces.forEach((face, number) => {
      const transform = [`translate(-70px, -24px) rotate(${-300 - 40 * (number % 4)}deg)`, "none"];
      face.animate(
        { transform, opacity: [0, 1, 1] },
        { duration: (Math.min(380, 90 + seconds * 1000) + 20 * number) * pace(), easing: "ease-out" },
      );
    });
    await this.wait(seconds * 1000);
  }

  /** @param {Api.Callout} effect */
  async callout({ at, text, tone }) {
    const point = this.locate(at);
    if (!point) return;
    const transform = [0, -26, -42, -54].map((rise) => `translate(-50%, ${rise}px)`);
    this.flash(h("div", { class: `callout ${tone}` }, text), point, { transform, opacity: [0.4, 1, 1, 0] }, 1400);
    await this.wait(420);
  }

  /** @param {Api.Blast} effect */
  async blast({ at, big }) {
    const point = this.locate(at);
    if (!point) return;
    this.flash(h("div", { class: big ? "blast big" : "blast" }), point, BURST, big ? 900 : 420);
    sound(big ? "wreck" : "blast");
    if (big) this.stage.board.window.animate({ translate: ["0", "5px 2px", "-5px -2px", "3px 0", "0"] }, 320 * sway());
    await this.wait(big ? 700 : 200);
  }

  /** @param {Api.Reveal} effect */
  async reveal({ art: key, width, height, caption, seconds }) {
    const card = h("div", { class: "reveal" }, drawing(art(key), width, height), caption && h("p", {}, caption));
    card.style.setProperty("--aspect", `${width / height}`);
    const transform = ["rotateY(90deg)", "none", "none", "scale(.9)"].map((turn) => `translate(-50%, -50%) ${turn}`);
    const frames = { transform, opacity: [1, 1, 1, 0], offset: [0, 0.14, 0.88, 1] };
    this.flash(card, this.centre(), frames, seconds * 1000 + 100);
    sound("card");
    await this.wait(seconds * 1000);
  }

  /** @param {Api.Inset} effect */
  async inset(effect) {
    const { seconds, clear_of } = effect;
    this.picture?.element.remove();
    const picture = insetFigure(effect);
    this.stage.board.element.append(picture);
    this.picture = { element: picture, clearOf: clear_of };
    this.uncover();
    const fading = picture.animate({ opacity: [1, 1, 0], offset: [0, 0.9, 1] }, (seconds * 1000 + 1800) * pace());
    fading.onfinish = () => picture.remove();
    await this.wait(seconds * 1000);
  }

  /** @param {Api.Redraw} effect */
  redraw({ pieces, gone, cards }) {
    const { board, panels, column } = this.stage;
    board.redraw(pieces, gone);
    for (const card of cards) {
      const old = panels.cards.get(card.id)?.element;
      if (!old) continue;
      const element = panels.card(card, panels.cards);
      old.replaceWith(element);
      element.animate({ filter: ["brightness(2.2) drop-shadow(0 0 5px #ff5d4d)", "none"] }, 900 * pace());
      // The first card to change is brought into sight, where the cards scroll by themselves.
      const first = this.together?.cues.flatMap(({ effect }) => (effect.kind === "Redraw" ? effect.cards : []))[0];
      const [own, whole] = [element, column].map((each) => each.getBoundingClientRect());
      if (card === first) column.scrollTop += Math.min(0, own.top - whole.top) + Math.max(0, own.bottom - whole.bottom);
    }
  }

  /** @param {Api.Summary} effect */
  async summary({ title, seats, seconds }) {
    const { element } = this.stage.board;
    const rows = seats.map(({ name, team, score, gain, lost }) =>
      h(
        "li",
        {},
        h("b", {}, emblem(team), name),
        score !== null && h("b", { class: "score" }, `${score}`, gain !== 0 && h("small", {}, signed(gain))),
        h("p", { class: lost.length ? "lost" : null }, lost.length ? `Lost ${lost.join(", ")}` : "No losses"),
      ),
    );
    const card = h("aside", { class: "round-summary" }, h("h3", {}, title), h("ul", {}, ...rows));
    this.picture?.element.remove();
    element.querySelector(".round-summary")?.remove();
    element.append(card);
    // It is in the log too, so it need not stay once the player is busy.
    element.addEventListener("pointerdown", () => card.remove(), { once: true });
    const fading = card.animate({ opacity: [0, 1, 1, 0], offset: [0, 0.05, 0.9, 1] }, (1500 + seconds * 2500) * pace());
    fading.onfinish = () => card.remove();
    this.due += seconds * 1000 * pace();
    await this.wait(seconds * 1000);
  }

  /** @param {Api.Banner} effect */
  async banner({ text }) {
    const transform = ["-60%", "-50%", "-50%", "-40%"].map((x) => `translate(${x}, -50%)`);
    const frames = { transform, opacity: [0, 1, 1, 0], offset: [0, 0.2, 0.8, 1] };
    this.flash(h("div", { class: "banner" }, text), this.centre(), frames, 950);
    await this.wait(750);
  }

  /** @returns {Point} the middle of the board, kept on the screen if a phone has scrolled past it */
  centre() {
    const [x, y] = this.stage.board.camera.middle();
    return [x, Math.max(170, Math.min(innerHeight - 170, y))];
  }
}

/** @param {Api.Inset} inset */
export const insetFigure = ({ art: key, width, height, caption }) =>
  h("figure", { class: "inset" }, drawing(art(key), width, height), h("figcaption", {}, caption));

const signed = (/** @type {number} */ number) => (number > 0 ? `+${number}` : `−${-number}`);
const BURST = { transform: ["scale(.2)", "scale(1)", "scale(1.25)"], opacity: [1, 0.95, 0] };
