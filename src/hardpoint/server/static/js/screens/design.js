// An editor. The game lays the bench out and judges the design; this shows it, and sends each edit back.

import { Refusal, get, server } from "../api.js";
import { button, fill, h, oneAtATime } from "../dom.js";
import { control, settingSchemas } from "../forms.js";
import { fetchGuide, withTerms } from "../glossary.js";
import { brand } from "../parts.js";
import { confirmed, toast, wordsFor } from "../popups.js";
import { printDialog } from "../printing.js";
import { Draft, UNIT, isAway, libraryAddress } from "../workshop/draft.js";
import { Painter } from "../widgets/painting.js";
import { draw, editOf, listen, picture, showEntered, withWarning } from "../widgets/parts.js";
import { patch } from "../widgets/patch.js";
import { Planner } from "../widgets/plan.js";
import { isItFair } from "../workshop/fairness.js";
import { FairPrice } from "../workshop/price.js";
import { testAgainst } from "../workshop/trial.js";
import { battleWith, exportDesign, playCampaign, playEntry, playScenario } from "../workshop/uses.js";

const RETRY_MS = 2000;

/** @type {import("../main.js").Screen} */
export async function show(root, left, id, kind, key) {
  const [game, draft] = await Promise.all([
    get(`games/${id}`),
    Draft.open({ game: id, kind }, decodeURIComponent(key)),
    fetchGuide(id),
  ]);
  await draft.inTurn(async () => {}).catch(toast); // what was entered before a reload
  await draft.work();
  const designer = new Designer(game, draft);
  fill(root, designer.element);
  designer.redraw();
  addEventListener("keydown", (event) => designer.shortcut(event), { signal: left });
  const retrying = setInterval(() => draft.waiting.length && !draft.pending && designer.catchUp(), RETRY_MS);
  left.addEventListener("abort", () => clearInterval(retrying));
  left.addEventListener("abort", () => designer.price.abandon());
}

export class Designer {
  /**
   * @param {Api.Game} game
   * @param {Draft} draft
   */
  constructor(game, draft) {
    this.game = game;
    this.draft = draft;
    /** @type {unknown} the place that was last unfolded */
    this.opened = undefined;
    /** @type {unknown} */
    this.tab = undefined;
    this.summary = h("div", { class: "summary" });
    this.problems = h("ul", { class: "problems", "aria-label": "Problems", "aria-live": "polite" });
    this.facts = h("dl", { class: "figures" });
    this.bench = h("div", { class: "bench" });
    this.palette = h("aside", { class: "palette", "aria-label": "Palette" });
    this.voice = h("p", { class: "unseen", "aria-live": "polite" });
    this.away = h(
      "p",
      { class: "away", role: "status", hidden: true },
      "The server cannot be reached. This browser keeps what you type, and will send it when the server is back.",
    );
    this.buttons = this.makeButtons();
    this.price = new FairPrice(
      draft,
      (edit) => this.run(() => draft.edit(edit)),
      (task) => this.run(task),
    );
    this.element = h(
      "div",
      { class: `designer${draft.shown.is_entry ? " with-card" : ""}`, "data-kind": draft.kind },
      h(
        "header",
        { class: "top" },
        brand(),
        this.wayBack(),
        h("div", { class: "buttons" }, ...Object.values(this.buttons)),
      ),
      this.away,
      h(
        "main",
        {},
        h("div", { class: "judgement" }, this.summary, this.problems, this.price.element, this.facts, this.limits()),
        this.bench,
        this.palette,
        this.voice,
      ),
    );
    /** @type {(edit: Api.Edit, gesture?: string) => Promise<void>} */
    const send = (edit, gesture) => this.run(() => draft.edit(edit, gesture));
    listen(
      this.element,
      (edit) => send(edit),
      (edit, gesture) => (edit.op === "look" ? send(edit) : this.enter({ edit, gesture })),
    );
    this.painter = new Painter(this.bench, send, (words) => fill(this.voice, words));
    this.planner = new Planner(send, (words) => fill(this.voice, words));
    this.summary.addEventListener("click", (event) => {
      if (/** @type {Element} */ (event.target).matches(".state")) this.problems.scrollIntoView({ block: "center" });
    });
    for (const name of ["click", "pointerover", "pointerout"]) {
      this.problems.addEventListener(name, (event) => this.pointOut(event));
    }
  }

  wayBack() {
    return h("a", { href: libraryAddress(this.draft.shelf), class: "back" }, "‹ Library");
  }

  /** @returns {Record<string, HTMLButtonElement>} */
  makeButtons() {
    const { draft, game } = this;
    /** @type {(label: string, task: () => Promise<unknown>, title: string) => HTMLButtonElement} */
    const repeatable = (label, task, title) =>
      button(label, () => this.run(task), { title, "data-repeats": label !== "Save" });
    /** @type {(label: string, task: () => Promise<unknown>, title: string, name?: string) => HTMLButtonElement} */
    const tool = (label, task, title, name) => {
      const press = oneAtATime(() => this.run(task));
      return button(label, press, { title, class: name });
    };
    return {
      undo: repeatable("Undo", () => draft.travel(false), "Ctrl+Z"),
      redo: repeatable("Redo", () => draft.travel(true), "Ctrl+Shift+Z"),
      save: repeatable("Save", () => this.save(false), "Keep it in your library, finished or not. Ctrl+S"),
      copy: tool("Save a copy", () => this.save(true), "As a new file in your library", "copy"),
      export: tool("Export", () => exportDesign(draft.shelf, draft.kept), "As a file that the command line reads"),
      print: tool("Print", () => printDialog(game.id, [draft.kept.design], draft.kept.settings), "As a PDF"),
      ...(draft.kind === "scenario"
        ? {
            test: tool("Is it fair?", () => isItFair(game.id, draft.kept.design), "Veterans play every side"),
            battle: tool(
              "Play it",
              () => playScenario(game.id, draft.kept.design),
              "You take the first seat, against veterans",
              "main",
            ),
          }
        : {
            test: tool(
              "Test against…",
              () => testAgainst(game.id, draft.kept.design, draft.kept.settings),
              "A quick simulation",
            ),
            battle: tool(
              "Battle",
              () => battleWith(game.id, draft.kept.design, draft.kept.settings),
              "Against the veteran bot, with the stock force nearest in cost",
              "main",
            ),
          }),
      ...(draft.kind === "campaign" && {
        battle: tool("Play it", () => playCampaign(game.id, draft.kept.design), "Alone, against the veteran", "main"),
      }),
      ...(draft.shown.is_entry && {
        battle: tool("Play it", () => playEntry(draft), "Saves it, and starts a battle that has it", "main"),
      }),
    };
  }

  /** The settings that bear on cost and legality. */
  limits() {
    const { draft, game } = this;
    const controls = draft.shown.limits.map((key) => {
      const schema = settingSchemas(game)[key];
      const value = draft.kept.settings[key] ?? (schema.enum ? null : schema.default);
      /** @param {unknown} changed */
      const set = (changed) => this.enter({ limit: key, value: changed, gesture: key });
      return control(key, { ...schema, description: undefined }, value, set);
    });
    const open = Object.keys(draft.kept.settings).length > 0 || innerWidth > 900;
    return controls.length > 0 && h("details", { class: "limits", open }, h("summary", {}, "Limits"), ...controls);
  }

  /** @param {boolean} asCopy */
  async save(asCopy) {
    try {
      await this.draft.save(asCopy);
    } catch (problem) {
      if (!(problem instanceof Refusal) || problem.status !== 409) throw problem;
      if (!(await confirmed("Keep both?", wordsFor(problem), "Save a copy"))) return;
      await this.draft.save(true);
    }
    toast(`Saved in your library as ${this.draft.key}`, "good");
  }

  /** @param {import("../workshop/draft.js").Entry} entry */
  enter(entry) {
    this.draft.enter(entry);
    return this.catchUp();
  }

  catchUp() {
    return this.run(
      async () => {},
      (problem) => (isAway(problem) ? (this.away.hidden = false) : toast(problem)),
    );
  }

  /**
   * @param {() => Promise<unknown>} task
   * @param {(problem: unknown) => unknown} failed
   */
  async run(task, failed = toast) {
    this.element.ariaBusy = "true";
    await this.draft.inTurn(task).catch(failed);
    if (this.draft.pending === 0 || this.painter.stroke) this.redraw();
  }

  redraw() {
    const { shown, past, future, kept, pending, waiting } = this.draft;
    const { bench, problems, notes } = shown;
    const legal = problems.length === 0;
    const state = legal
      ? this.draft.kind === UNIT
        ? "Legal"
        : "Ready"
      : `${problems.length} ${problems.length > 1 ? "problems" : "problem"}`;
    document.title = `${kept.design.name} · Hardpoint`;
    patch(
      this.summary,
      shown.portrait && picture("portrait", shown.portrait),
      h("h1", {}, `${kept.design.name}`),
      h("button", { type: "button", class: `state ${legal ? "legal" : "illegal"}`, disabled: legal }, state),
      h("div", { class: "gauges" }, ...bench.gauges.map(gauge)),
    );
    patch(
      this.problems,
      ...problems.map((problem, index) =>
        h("li", {}, h("button", { type: "button", "data-problem": index }, problem.text)),
      ),
      ...[...notes, ...bench.notes].map((note) => h("li", { class: "note" }, ...withTerms(note))),
    );
    const facts = Object.entries(bench.facts);
    patch(
      this.facts,
      ...facts.flatMap(([name, value]) => [h("dt", {}, ...withTerms(name)), h("dd", {}, ...withTerms(`${value}`))]),
    );
    patch(this.bench, ...bench.parts.map(draw));
    patch(this.palette, ...bench.palette.flatMap(withWarning).map(draw));
    this.draft.held = this.planner.show(this.bench, bench.parts);
    this.element.classList.toggle("with-board", !shown.portrait);
    this.showOpened();
    for (const { edit } of waiting) if (edit) showEntered(this.element, edit);
    this.away.hidden ||= waiting.length === 0;
    for (const problem of problems) this.causes(problem).forEach((cause) => cause.classList.add("faulty"));
    this.painter.showCursor();
    [this.buttons.undo.disabled, this.buttons.redo.disabled] = [!past.length, !future.length];
    this.showButtons(legal);
    this.element.ariaBusy = `${pending > 0}`;
  }

  /** @param {boolean} legal */
  showButtons(legal) {
    const { shown, unsaved, kept } = this.draft;
    const { save, copy, print, test, battle } = this.buttons;
    [battle.disabled, copy.hidden] = [!legal, !kept.id];
    test.hidden = battle.hidden = ![UNIT, "scenario"].includes(this.draft.kind);
    battle.hidden &&= !shown.is_entry && this.draft.kind !== "campaign";
    print.hidden = this.draft.kind !== UNIT || !server.games.find(({ id }) => id === this.game.id)?.sheets;
    test.disabled = print.disabled = !legal;
    save.textContent = unsaved ? "Save" : "Saved";
    this.price.draw();
  }

  /** Bring the fields of what has just been chosen on the board into view, unless that would scroll it away. */
  showOpened() {
    const { open, tab } = this.draft.kept.view;
    if (tab !== this.tab) this.palette.scrollTop = 0;
    const beside = getComputedStyle(this.palette).overflowY === "auto";
    if (open !== this.opened && beside)
      [...this.palette.querySelectorAll(".chosen")].at(-1)?.scrollIntoView({ block: "nearest" });
    [this.opened, this.tab] = [open, tab];
  }

  /**
   * What is on show of a problem's places, the most exact first.
   * @param {Api.Fault} problem
   * @returns {Element[]}
   */
  causes(problem) {
    const marked = [...this.element.querySelectorAll("[data-place]")];
    return problem.places.flatMap((place) => marked.filter((element) => element.getAttribute("data-place") === place));
  }

  /**
   * Hovering over a problem makes its cause flash. A click also opens it, and brings it into view.
   * @param {Event} event
   */
  async pointOut(event) {
    const index = /** @type {Element} */ (event.target).closest("[data-problem]")?.getAttribute("data-problem");
    this.element.querySelectorAll(".pointed").forEach((element) => element.classList.remove("pointed"));
    const problem = index && event.type !== "pointerout" && this.draft.shown.problems[Number(index)];
    if (!problem) return;
    if (event.type === "click") {
      const shut = this.causes(problem).find((cause) => cause.matches("[aria-pressed=false][data-edit]"));
      const edit = shut && editOf(shut);
      if (edit?.op === "look") await this.run(() => this.draft.edit(edit));
      this.causes(problem)[0]?.scrollIntoView({ block: "center" });
    }
    this.causes(problem).forEach((cause) => cause.classList.add("pointed"));
  }

  /** @param {KeyboardEvent} event */
  shortcut(event) {
    const { undo, redo, save } = this.buttons;
    const tool = { z: event.shiftKey ? redo : undo, y: redo, s: save }[event.key.toLowerCase()];
    const typing = document.activeElement?.hasAttribute("data-typing") && tool !== save;
    if (!tool || !(event.ctrlKey || event.metaKey) || typing || document.querySelector("dialog")) return;
    event.preventDefault();
    tool.click();
  }
}

/** @param {Api.Gauge} gauge */
function gauge({ label, value, limit, place }) {
  return h(
    "div",
    { class: "gauge", "data-place": place || null, "data-gauge": label },
    h("span", {}, ...withTerms(label)),
    h("b", {}, `${value}`, limit !== null && h("small", {}, ` / ${limit}`)),
    limit !== null && h("progress", { value: Math.min(value, limit), max: limit || 1, "aria-hidden": "true" }),
  );
}
