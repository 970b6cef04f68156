// Fills the tip and the board's overlays for whatever is under the pointer, asking the server as needed.

import { drawing, h } from "../../dom.js";
import { termList, wordsIn } from "../../glossary.js";
import { art } from "../art.js";
import { around } from "../layout/boxes.js";
import { previewParts, refusalParts } from "../tip.js";

/** @typedef {import("../layout/boxes.js").Box} Box */

const MOST_TERMS = 3;
const FINGERTIP = 28; // pixels around an aimed point that a tip keeps clear

export class Inspector {
  /**
   * @param {import("../stage.js").Stage} stage
   * @param {((question: Api.Look) => Promise<Api.Found>) | null} ask null where nothing can be asked, as in a review
   */
  constructor(stage, ask) {
    this.stage = stage;
    this.ask = ask;
    /** @type {Map<string, Promise<Api.Found>>} */
    this.answers = new Map();
    this.turn = 0; // an answer that comes after the pointer has moved on is dropped
    this.pinned = "";
  }

  /** The scene has changed, so the answers are stale. */
  forget() {
    this.answers.clear();
    this.pinned = "";
    this.clear();
  }

  /**
   * @param {Api.Look} question
   * @returns {Promise<Api.Found>}
   */
  look(question) {
    const key = JSON.stringify(question);
    const answer = this.answers.get(key) ?? this.ask?.(question).catch(() => (this.answers.delete(key), {}));
    if (answer) this.answers.set(key, answer);
    return answer ?? Promise.resolve({});
  }

  clear() {
    this.turn++;
    this.stage.tip.element.ariaBusy = null;
    this.stage.tip.hide();
    this.stage.board.overlay("preview", "");
    this.pin(this.pinned);
  }

  /**
   * Keep a selected piece's overlay in sight.
   * @param {string} id
   */
  async pin(id) {
    this.pinned = id;
    const { board } = this.stage;
    const found = board.placed.get(id)?.piece.inspects ? await this.look({ inspect: id }) : {};
    if (this.pinned === id) board.overlay("inspected", found.preview?.overlay ?? "");
  }

  /**
   * Describe a thing, and the action that clicking it would take.
   * @param {Element} element
   * @param {Json} [action]
   */
  async describe(element, action) {
    const turn = ++this.turn;
    const { board, panels } = this.stage;
    const id = element.getAttribute("data-id") ?? "";
    const [piece, card] = [board.placed.get(id)?.piece, panels.cards.get(id)?.card];
    const note = element.getAttribute("data-note");
    const thing = piece ?? card ?? (note ? { name: element.getAttribute("data-name") ?? "", notes: [note] } : null);
    const about = thing ? [thing.name && h("h4", {}, thing.name), ...thing.notes.map((text) => h("p", {}, text))] : [];
    const enlarged =
      card && element.clientWidth < 200 && card.width >= 80 && drawing(art(card.art), card.width, card.height);
    const picture = enlarged && h("div", { class: card.height > card.width ? "face" : "picture" }, enlarged);
    board.overlay("preview", "");
    const printed = note ? [element.querySelector("b")?.textContent ?? ""] : wordsIn(element);
    const terms = thing && termList([thing.name, ...printed, ...thing.notes], MOST_TERMS);
    this.put([picture, h("div", { class: "words" }, ...about, terms)], element, Boolean(thing));
    if (!action && !piece?.inspects) return;
    this.stage.tip.element.ariaBusy = "true";
    const found = await this.look(action ? { action } : { inspect: id });
    if (turn !== this.turn) return;
    this.stage.tip.element.ariaBusy = null;
    board.overlay(action ? "preview" : "inspected", found.preview?.overlay ?? "");
    const parts = this.parts(found);
    const said = parts.filter(Boolean).length === 1 && found.preview?.title === element.textContent;
    if (said) return this.stage.tip.hide();
    if (thing && found.preview?.title === thing.name) parts.shift();
    const both =
      piece && action && found.preview && found.preview.title !== piece.name
        ? parts
        : [...about, about.length > 0 && parts.length > 0 && h("hr"), ...parts];
    this.put([picture, h("div", { class: "words" }, ...both, !action && terms)], element, both.some(Boolean));
  }

  /**
   * Show the answer for a point of the board.
   * @param {Api.Found} found
   * @param {Point} point
   */
  describePoint(found, point) {
    this.turn++;
    const { board, tip } = this.stage;
    board.overlay("preview", found.preview?.overlay ?? "");
    if (tip.fill([h("div", { class: "words" }, ...this.parts(found))]))
      tip.place(() => [around(board.camera.toScreen(point), FINGERTIP), board.window.getBoundingClientRect()]);
  }

  /** @param {Api.Found} found */
  parts(found) {
    return found.refusal ? refusalParts(found.refusal) : found.preview ? previewParts(found.preview) : [];
  }

  /**
   * @param {import("../../dom.js").Child[]} content
   * @param {Element} element
   * @param {boolean} worthShowing
   */
  put(content, element, worthShowing) {
    const { tip } = this.stage;
    if (!worthShowing || !element.isConnected || !tip.fill(content)) return tip.hide();
    tip.place(() => this.anchor(element));
  }

  /**
   * What a thing's tip keeps off, and the board if the tip belongs in one of its corners.
   * @param {Element} element
   * @returns {[Box, Box?]}
   */
  anchor(element) {
    const { tip, board, scene, bar } = this.stage;
    const [box, window] = [element.getBoundingClientRect(), board.window.getBoundingClientRect()];
    // On a row of cards it keeps off the whole row, over which the shot is drawn.
    if (scene?.layout !== "map") return [board.window.contains(element) ? board.svg.getBoundingClientRect() : box];
    // Above the bar, a tall tip would cover the very shot that it describes.
    if (bar.contains(element) && tip.element.querySelector(".picture"))
      return [around(board.camera.middle(), FINGERTIP), window];
    if (!board.window.contains(element)) return [box];
    const [piece] = board.boxesOf([element.getAttribute("data-id") ?? ""]);
    return [piece ? board.camera.boxOnScreen(piece) : box, window];
  }
}
