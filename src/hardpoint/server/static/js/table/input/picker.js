// Turns clicks on things and points into an action, and lights what can be clicked.

import { button, fill, h } from "../../dom.js";
import { pace } from "../../memory.js";
import { toast } from "../../popups.js";
import { forDevice } from "../help.js";
import { Aim } from "./aim.js";
import { showForm } from "./form.js";
import { Selection } from "./selection.js";

const MARKS = ["lit", "open", "selected", "armed"];
const MARKINGS = ["role", "tabindex", "data-badge", "aria-description", "aria-pressed"];
// Pixels by which a second tap may miss the first. It is less on a grid, where the next cell may be meant.
const [SAME_SPOT, SAME_CELL] = [20, 8];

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
    /** @type {{action: Json, label: string, id: string, tapped?: Point} | null} an action that waits to be confirmed */
    this.armed = null;
    /** @type {Api.Choice[]} choices that share their clicks */
    this.menu = [];
    /** @type {HTMLElement | null} a button for the other thing that the last click could have meant */
    this.instead = null;
    this.clicks = 0; // an answer that comes after another click is dropped
    this.lastPiece = "";
    this.resting = false; // from a new decision until the player stirs, nothing is described
    /** @type {Api.Form[]} */
    this.forms = [];
    /** @type {HTMLDialogElement | null} */
    this.openForm = null;
    stage.refitted = () => this.bringIntoSight();
  }

  /** @param {Api.Scene | null} scene null while nothing can be chosen */
  offer(scene) {
    this.lastPiece = this.selection.path[0] ?? this.lastPiece;
    this.selection = new Selection(scene?.choices ?? [], scene?.pointers ?? []);
    this.forms = scene?.forms ?? [];
    this.openForm?.close();
    this.resting = true;
    if (scene) {
      // A unit that is given several orders in a row stays selected.
      const again = this.stage.board.placed.has(this.lastPiece) && this.selection.outcome(this.lastPiece);
      if (again && again.goesOn && !this.selection.forced) this.selection.path = again.path;
      this.lastPiece = "";
      this.stage.asked = this.selection.clickable;
    }
    this.inspector.forget();
    this.disarm();
    this.stage.board.lit.clear();
  }

  bringIntoSight() {
    const { armed, selection, stage } = this;
    if (stage.element.dataset.state !== "ready") return;
    const lit = [...selection.marks()].flatMap(([id, mark]) => (mark.lit ? [id] : []));
    stage.arrange();
    stage.present(selection.path, armed?.id ? [armed.id] : lit, armed ? null : stage.scene?.focus);
    stage.board.showBadges(this.badges);
  }

  get badges() {
    return new Map([...this.selection.marks()].flatMap(([id, { badge }]) => (badge ? [[id, badge]] : [])));
  }

  /** Whether Escape has anything to take back. */
  get begun() {
    const { path, forced } = this.selection;
    return Boolean(this.armed || this.menu.length || this.aim.waypoints.length || path.length > (forced ? 1 : 0));
  }

  cancel() {
    const { begun } = this;
    if (!this.armed && !this.menu.length && !this.aim.waypoints.length) this.selection.reset();
    this.inspector.clear();
    this.disarm();
    if (begun) this.bringIntoSight();
  }

  disarm() {
    this.aim.reset();
    this.withhold();
  }

  /** Stop offering what the last click led to. */
  withhold() {
    this.armed = this.instead = null;
    this.menu = [];
    this.draw();
  }

  draw() {
    const { stage, selection } = this;
    for (const element of stage.element.querySelectorAll(MARKS.map((mark) => `.${mark}[data-id]`).join())) {
      element.classList.remove(...MARKS);
      for (const name of MARKINGS) element.removeAttribute(name);
      if (element.matches(".row, .panel")) element.setAttribute("role", "group");
    }
    for (const [id, { lit, badge }] of selection.marks()) {
      const element = stage.find(id);
      if (!element) continue;
      const labels = selection.outcome(id)?.ends.map(({ label }) => label) ?? [];
      element.classList.add(lit ? "lit" : "open");
      element.setAttribute("tabindex", "0");
      element.setAttribute("role", "button");
      element.setAttribute("aria-description", [...labels.slice(0, 3), badge].filter(Boolean).join(", "));
      if (badge) element.setAttribute("data-badge", badge);
    }
    for (const element of selection.path.map((id) => stage.find(id))) {
      element?.classList.add("selected");
      if (element?.matches(".lit, .open")) element.setAttribute("aria-pressed", "true");
    }
    for (const { card, element } of stage.panels.cards.values()) {
      if (selection.path.includes(card.stands_for)) element.classList.add("selected");
    }
    if (this.armed) stage.find(this.armed.id)?.classList.add("armed");
    stage.board.showBadges(this.badges);
    stage.board.overlay("reach", selection.pointer?.overlay ?? "");
    stage.board.window.classList.toggle("pointing", Boolean(selection.pointer));
    stage.board.window.tabIndex = selection.pointer ? 0 : -1;
    // A screen reader hands the arrow keys only to an application.
    stage.board.window.role = selection.pointer ? "application" : "group";
    stage.board.window.ariaLabel = selection.pointer
      ? `The board. ${selection.pointer.label}: aim with the arrows, then press Enter`
      : "The board";
    this.inspector.pin(selection.path[0] ?? "");
    fill(stage.choices, ...this.buttons());
  }

  buttons() {
    const { armed, menu, selection } = this;
    const cancel = this.begun && button("Cancel", () => this.cancel(), { class: "plain", title: "Escape" });
    if (armed) {
      const confirm = this.button({ ...armed, clicks: [], manner: "main", badge: "" });
      confirm.classList.add("confirm");
      return [confirm, this.instead, cancel];
    }
    if (menu.length) return [...menu.map((choice) => this.button(choice)), cancel];
    const pointers = selection.offeredPointers.map((pointer, _, all) => {
      if (all.length === 1) return h("span", { class: "hint" }, forDevice(pointer.label));
      const use = () => ((selection.pointerId = pointer.id), this.disarm());
      return button(pointer.label, use, { "aria-pressed": `${pointer === selection.pointer}` });
    });
    const forms = this.forms.map((form) =>
      button(
        `${form.label}…`,
        () => (this.openForm = showForm(form, (asked) => this.inspector.look(asked), this.commit)),
      ),
    );
    return [...pointers, this.instead, ...selection.buttons.map((choice) => this.button(choice)), ...forms, cancel];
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
   * @param {HTMLElement | null} instead
   */
  arm(action, label, id = "", instead = null) {
    this.armed = { action, label, id };
    this.instead = instead;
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
    this.stage.side.shut();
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
    if (this.resting || (this.armed && !element)) return;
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
    this.clicks++;
    if (this.armed?.id === id) return this.commit(this.armed.action);
    if (!outcome) return this.hover(element);
    const { ends, path, refused } = outcome;
    if (refused) {
      this.withhold();
      const { refusal } = await this.inspector.look({ action: refused.action });
      return unseen ? this.hover(element) : refusal && toast(refusal);
    }
    if (outcome.goesOn) return this.select(path);
    if (ends.length === 1 && !unseen && ends[0].manner !== "quiet") return this.commit(ends[0].action);
    this.selection.path = path.slice(0, -1);
    if (ends.length === 1) this.arm(ends[0].action, ends[0].label, id);
    else this.openMenu(ends, element);
    this.stage.arrange();
    this.stage.present([], [id]);
    return this.hover(element);
  }

  /** @param {string[]} path which is let go if it is selected already */
  select(path) {
    if (path.join() === this.selection.path.join()) this.selection.reset();
    else this.selection.path = path;
    this.inspector.clear();
    this.disarm();
    this.bringIntoSight();
  }

  /**
   * With one piece selected, a click on another could mean "go there" or "now this one". Where the ground is lit it
   * is taken as the first, and elsewhere as the second. A button offers the other.
   * @param {Element} element a piece
   * @param {boolean} unseen
   */
  async clickPiece(element, unseen) {
    const { selection, aim } = this;
    const { pointer } = selection;
    const [outcome, id] = [this.outcomeAt(element), element.getAttribute("data-id") ?? ""];
    const piece = this.stage.board.placed.get(id)?.piece;
    const another = outcome?.goesOn && outcome.path.length === 1 && id !== pointer?.piece && id !== this.armed?.id;
    if (!pointer?.piece || !piece || !another) return this.click(element, unseen);
    const click = ++this.clicks;
    const drafted = aim.draft(pointer, [piece.x, piece.y]);
    if (!pointer.overlay) this.select(outcome.path);
    const { action, label = "Go there" } = await drafted;
    if (selection !== this.selection || click !== this.clicks) return;
    if (!action) return pointer.overlay && this.select(outcome.path);
    if (pointer.overlay) {
      this.arm(
        action,
        label,
        id,
        button(`Select ${piece.name}`, () => this.select(outcome.path)),
      );
      return this.inspector.describe(element, action);
    }
    if (this.armed || selection.path[0] !== id) return;
    const attributes = { "data-action": JSON.stringify(action), title: label };
    const mover = this.stage.board.placed.get(pointer.piece)?.piece.name;
    this.instead = button(`Send ${mover} here`, () => this.commit(action), attributes);
    this.draw();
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
    for (const choice of this.stage.choices.children) choice.animate({ opacity: [0.3, 1] }, 200 * pace());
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
    const click = ++this.clicks;
    const [x, y] = this.stage.board.camera.toScreen(point);
    const { armed } = this;
    const missed = armed?.tapped ? Math.hypot(x - armed.tapped[0], y - armed.tapped[1]) : Infinity;
    if (armed && unseen && missed <= (pointer.ruler ? SAME_SPOT : SAME_CELL)) return this.commit(armed.action);
    aim.moveTo(pointer, point);
    const { action, label, refusal } = await aim.draft(pointer, point);
    if (selection !== this.selection || click !== this.clicks) return;
    if (!action) {
      this.withhold();
      return refusal && !unseen && toast(refusal);
    }
    if (!unseen || JSON.stringify(action) === JSON.stringify(this.armed?.action)) return this.commit(action);
    this.arm(action, label ?? "Confirm");
    if (this.armed) this.armed.tapped = [x, y];
  }
}
