// What the server sends. The scene's parts mirror hardpoint.scene.model, with each `art` replaced by a key.

/** @typedef {Record<string, any>} Json */
/** @typedef {[number, number]} Point */

/** @typedef {{id: string, art: string, x: number, y: number, angle: number, scale: number, name: string, notes: string[], inspects: boolean, team: number | null}} Piece */
/** @typedef {{width: number, height: number, pieces: Piece[]}} BoardModel */
/** @typedef {{id: string, art: string, width: number, height: number, name: string, notes: string[], stands_for: string}} Card */
/** @typedef {{id: string, label: string, cards: Card[], size: string}} Row */
/** @typedef {{label: string, value: string, note: string, team: number | null}} Stat */
/** @typedef {{id: string, title: string, place: "own" | "other" | "hand", team: number | null, subtitle: string, stats: Stat[], rows: Row[], footer: string, active: boolean, out: boolean}} Panel */
/** @typedef {{action: Json, label: string, clicks: string[], manner: "lit" | "quiet" | "refused" | "main", badge: string}} Choice */
/** @typedef {{id: string, label: string, piece: string, overlay: string, ruler: number, unit: string, waypoints: boolean, step: number}} Pointer */
/** @typedef {{label: string, options: [string, unknown][], chosen: number}} Slot */
/** @typedef {{label: string, action: Json, key: string, slots: Slot[]}} Form */
/** @typedef {{title: string, text: string}} Lesson */
/** @typedef {{board: BoardModel, panels: Panel[], tracks: Stat[], choices: Choice[], layout: "cards" | "map", chore: string, pointers: Pointer[], lesson: Lesson | null, focus: number[] | null, forms: Form[]}} Scene */

/** @typedef {{title: string, lines: string[], overlay: string, chart: Record<string, number>, chart_label: string, picture: Card | null}} Preview */
/** @typedef {{action?: Json, label?: string, preview?: Preview | null, refusal?: string}} Look */

/** @typedef {{text: string, working: string[], heading: boolean, rule: string, rule_text: string, house: boolean, move?: number}} Line */
/** @typedef {{line: Line, effects: Json[]}} Step */
/** @typedef {{steps: Step[], scene: Scene | null}} Beat */

/** @typedef {{force: string, team: number, player: string, name: string, joined: boolean, conceded: boolean, wants_rematch: boolean}} Seat */
/** @typedef {{winners: number[], scores: number[], reason: string}} Result */
/** @typedef {{game: string, scenario: string, seat: number | null, version: number, waiting: number[], result: Result | null, seats: Seat[], lobby: boolean, clash: string, own_force: string | Json | null, shared: boolean, real_dice: boolean, rematch: string | null, notice: string}} TableStatus */
/** @typedef {TableStatus & {lines: Line[], beats: Beat[], whole_log: boolean, new_from: number, cursor: string, prompt: string, scene: Scene | null, can_undo: boolean, order: string | null, roll: {sides: number, given: number[]} | null, record_open: boolean, survivors: string | null, art: Record<string, string>}} TableView */
/** @typedef {{number: number, seat: number, text: string}} ChatLine */
/** @typedef {TableStatus & {changed: boolean, present: number[], spectators: number, chat: ChatLine[]}} News */

/** @typedef {{id: string, name: string, designers: string, summary: string, allows_teams: boolean, learning_scenario: string | null, tracker?: boolean, workshop?: boolean, sheets?: boolean}} GameHeading */
/** @typedef {GameHeading & {primer: [string, string][], orders: {id: string, label: string, gives_away: string}[]}} Guide */
/** @typedef {{id: string, name: string, cost: number, source: string, summary: string}} Unit */
/** @typedef {{id: string, name: string, source: string, summary: string, players: number, forces: string[] | null, free_for_all: boolean, settings: Json, sides: {name: string, force: Json | null}[]}} Scenario */
/** @typedef {GameHeading & {most_seats: number, units: Unit[], forces: Unit[], scenarios: Scenario[], settings: Json, named: Record<string, string[]>}} Game */
/** @typedef {{shared: boolean, is_host: boolean, address: string | null, bots: string[], teams: {colour: string, shape: string}[], games: GameHeading[], broken: Record<string, string>}} Server */
/** @typedef {{id: string, tokens: (string | null)[], spectator: string}} StartedBattle */

export {};
