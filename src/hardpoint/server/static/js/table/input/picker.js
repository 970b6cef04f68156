// Turns clicks on things and points into an action, and lights what can be clicked.

import { button, fill, h } from "../../dom.js";
import { pace } from "../../memory.js";
import { toast } from "../../popups.js";
import { Aim } from "./aim.js";
import { showForm } from "./form.js";
import { Selection } from "./selection.js";

const MARKS = ["lit", "open", "selected", "armed"];
const CLEARANCE = 10; // pixels

export class Picker {
  /**
   * @param {import("../stage.js").Stage} stage
   * @param {import("./inspector.js").Inspector} inspector
   * @param {(action: Json) => unknown} commit
   */
  constructor(stage, inspector, commit) {
    this.stage = stage;
    this.inspector = inspector;
    this.commit = commit;
    this.aim = new Aim(stage, inspector);
    this.selection = new Selection([], []);
    /** @type {{action: Json, label: string, id: string} | null} an action that waits to be confirmed */
    this.armed = null;
    /** @type {Api.Choice[]} choices that share their clicks */
    this.menu = [];
    this.lastPiece = "";
    /** @type {Api.Form[]} */
    this.forms = [];
    /** @type {HTMLDialogElement | null} */
    this.openForm = null;
  }

  /** @param {Api.Scene | null} scene null while nothing can be chosen */
  offer(scene) {
    this.lastPiece = this.selection.path[0] ?? this.lastPiece;
    this.selection = new Selection(scene?.choices ?? [], scene?.pointers ?? []);
    this.forms = scene?.forms ?? [];
    this.openForm?.close();
    if (scene) {
      // A unit that is given several orders in a row stays selected.
      const again = this.stage.board.placed.has(this.lastPiece) && this.selection.outcome(this.lastPiece);
      if (again && again.goesOn && !this.selection.forced) this.selection.path = again.path;
      this.lastPiece = "";
    }
    this.inspector.forget();
    this.disarm();
    this.bringIntoSight();
  }

  bringIntoSight() {
    const { camera, placed } = this.stage.board;
    const pose = placed.get(this.selection.path[0])?.pose;
    if (pose) camera.reveal([[pose[0], pose[1]]]);
  }

  /** On a phone the page scrolls, and what is to be clicked may lie off it or under the bar. */
  scrollToLit() {
    const { bar, board, element } = this.stage;
    if (getComputedStyle(bar).position !== "sticky") return;
    const lit = this.selection.pointer ? [board.window] : [...element.querySelectorAll(".lit[data-id]")];
    const boxes = lit.map((thing) => (board.window.contains(thing) ? board.window : thing).getBoundingClientRect());
    if (!boxes.length) return;
    const above = Math.min(...boxes.map((box) => box.top)) - CLEARANCE;
    const below = Math.max(...boxes.map((box) => box.bottom)) + CLEARANCE - (innerHeight - bar.offsetHeight);
    scrollBy({ top: Math.min(above, Math.max(0, below)), behavior: pace() ? "smooth" : "instant" });
  }

  /** Whether Escape has anything to take back. */
  get begun() {
    const { path, forced } = this.selection;
    return Boolean(this.armed || this.menu.length || this.aim.waypoints.length || path.length > (forced ? 1 : 0));
  }

  cancel() {
    if (!this.armed && !this.menu.length && !this.aim.waypoints.length) this.selection.reset();
    this.inspector.clear();
    this.disarm();
  }

  disarm() {
    this.armed = null;
    this.menu = [];
    this.aim.reset();
    this.draw();
  }

  draw() {
    const { stage, selection } = this;
    for (const element of stage.element.querySelectorAll(MARKS.map((mark) => `.${mark}[data-id]`).join())) {
      element.classList.remove(...MARKS);
      for (const name of ["tabindex", "role", "data-badge"]) element.removeAttribute(name);
    }
    const badges = new Map();
    for (const [id, { lit, badge }] of selection.marks()) {
      const element = stage.find(id);
      element?.classList.add(lit ? "lit" : "open");
      element?.setAttribute("tabindex", "0");
      element?.setAttribute("role", "button");
      if (badge) element?.setAttribute("data-badge", badge);
      if (badge) badges.set(id, badge);
    }
    for (const id of selection.path) stage.find(id)?.classList.add("selected");
    for (const { card, element } of stage.panels.cards.values()) {
      if (selection.path.includes(card.stands_for)) element.classList.add("selected");
    }
    if (this.armed) stage.find(this.armed.id)?.classList.add("armed");
    stage.board.showBadges(badges);
    stage.board.overlay("reach", selection.pointer?.overlay ?? "");
    stage.board.window.classList.toggle("pointing", Boolean(selection.pointer));
    stage.board.window.tabIndex = selection.pointer ? 0 : -1;
    this.inspector.pin(selection.path[0] ?? "");
    fill(stage.choices, ...this.buttons());
  }

  buttons() {
    const { armed, menu, selection } = this;
    const cancel = this.begun && button("Cancel", () => this.cancel(), { class: "plain", title: "Escape" });
    if (armed) {
      const confirm = this.button({ ...armed, clicks: [], manner: "main", badge: "" });
      confirm.classList.add("confirm");
      return [confirm, cancel];
    }
    if (menu.length) return [...menu.map((choice) => this.button(choice)), cancel];
    const pointers = selection.offeredPointers.map((pointer, _, all) => {
      if (all.length === 1) return h("span", { class: "hint" }, pointer.label);
      const use = () => ((selection.pointerId = pointer.id), this.disarm());
      return button(pointer.label, use, { "aria-pressed": `${pointer === selection.pointer}` });
    });
    const forms = this.forms.map((form) =>
      button(
        `${form.label}…`,
        () => (this.openForm = showForm(form, (asked) => this.inspector.look(asked), this.commit)),
      ),
    );
    return [...pointers, ...selection.buttons.map((choice) => this.button(choice)), ...forms, cancel];
  }

  /** @param {Api.Choice} choice */
  button(choice) {
    const needsConfirming = choice.manner === "quiet" && !this.menu.includes(choice);
    const press = () => (needsConfirming ? this.arm(choice.action, choice.label) : this.commit(choice.action));
    const element = button(choice.label, press, {
      class: `choice ${choice.manner}`,
      "data-action": JSON.stringify(choice.action),
    });
    if (choice.badge) element.append(h("small", {}, choice.badge));
    return element;
  }

  /**
   * @param {Json} action
   * @param {string} label
   * @param {string} id
   */
  arm(action, label, id = "") {
    this.armed = { action, label, id };
    this.menu = [];
    this.draw();
  }

  /**
   * Show an action, such as the veteran's suggestion, ready to be confirmed.
   * @param {Json} action
   * @param {string} label
   */
  propose(action, label) {
    const wanted = JSON.stringify(action);
    const clicks = this.selection.choices.find((choice) => JSON.stringify(choice.action) === wanted)?.clicks ?? [];
    if (clicks.length) this.selection.path = clicks.slice(0, -1);
    this.arm(action, label, clicks.at(-1));
    this.bringIntoSight();
    const main = this.stage.choices.querySelector("button");
    main?.focus({ preventScroll: true });
    if (main) this.inspector.describe(main, action);
  }

  /**
   * The nearest thing at or round `target` that a click would act on, or else the nearest with a tip.
   * @param {EventTarget | null} target
   */
  thingAt(target) {
    const nearest = target instanceof Element ? target.closest("[data-id], [data-note], [data-action]") : null;
    const piece = this.stage.board.placed.get(nearest?.getAttribute("data-for") ?? "");
    if (piece) return piece.element;
    /** @type {Element | null | undefined} */
    let element = nearest;
    while (element && !this.outcomeAt(element)) element = element.parentElement?.closest("[data-id]");
    return element ?? nearest;
  }

  /** @param {Element | null} element */
  outcomeAt(element) {
    const id = element?.getAttribute("data-id");
    return id ? this.selection.outcome(id) : null;
  }

  /**
   * Whether a click here would go to the pointer, and not to the piece.
   * @param {Element | null} element
   */
  isPointing(element) {
    const outcome = this.outcomeAt(element);
    return Boolean(this.selection.pointer) && (!outcome || Boolean(outcome.refused));
  }

  /** @param {Element | null} element */
  hover(element) {
    if (this.armed && !element) return;
    this.aim.lift();
    if (!element) return this.inspector.clear();
    const outcome = this.outcomeAt(element);
    const written = element.getAttribute("data-action");
    const single = outcome && !outcome.goesOn && outcome.ends.length === 1 ? outcome.ends[0] : outcome?.refused;
    return this.inspector.describe(element, written ? JSON.parse(written) : single?.action);
  }

  /**
   * @param {Element} element
   * @param {boolean} unseen true on a touch screen, where there has been no hover to show the preview
   */
  async click(element, unseen) {
    const id = element.getAttribute("data-id") ?? "";
    const outcome = this.outcomeAt(element);
    if (this.armed?.id === id) return this.commit(this.armed.action);
    if (!outcome) return this.hover(element);
    const { ends, path, refused } = outcome;
    if (refused) {
      const { refusal } = await this.inspector.look({ action: refused.action });
      return unseen ? this.hover(element) : refusal && toast(refusal);
    }
    if (outcome.goesOn) {
      if (path.join() === this.selection.path.join()) this.selection.reset();
      else this.selection.path = path;
      this.bringIntoSight();
      this.inspector.clear();
      this.disarm();
      return this.scrollToLit();
    }
    if (ends.length === 1 && !unseen && ends[0].manner !== "quiet") return this.commit(ends[0].action);
    this.selection.path = path.slice(0, -1);
    if (ends.length === 1) this.arm(ends[0].action, ends[0].label, id);
    else this.openMenu(ends, element);
    return this.hover(element);
  }

  /**
   * @param {Api.Choice[]} choices
   * @param {Element} element
   */
  openMenu(choices, element) {
    this.armed = null;
    this.menu = choices;
    this.draw();
    element.classList.add("armed");
    this.stage.choices.animate({ transform: ["scale(1.06)", "none"] }, 200);
  }

  /**
   * @param {Point} point on the board
   * @param {boolean} unseen
   * @param {boolean} waypoint
   */
  async clickPoint(point, unseen, waypoint) {
    const { selection, aim } = this;
    const { pointer } = selection;
    if (!pointer) return;
    if (waypoint && pointer.waypoints) {
      aim.waypoints.push(point);
      return this.draw();
    }
    aim.moveTo(pointer, point);
    const { action, label, refusal } = await aim.draft(pointer, point);
    if (selection !== this.selection) return;
    if (!action) return refusal && !unseen && toast(refusal);
    if (!unseen || JSON.stringify(action) === JSON.stringify(this.armed?.action)) return this.commit(action);
    this.arm(action, label ?? "Confirm");
  }
}
