// Written by tools/write_client_types.py. Do not edit.

export as namespace Api;

export interface Routes {
  get: {
    battles: {
      body: unknown;
      reply: ListedBattle[];
    };
    "battles/*": {
      body: unknown;
      reply: Standing;
    };
    "battles/*/status": {
      body: unknown;
      reply: TableStatus;
    };
    "battles/*/record": {
      body: unknown;
      reply: Record<string, unknown>;
    };
    "battles/*/debrief": {
      body: unknown;
      reply: DebriefSoFar;
    };
    server: {
      body: unknown;
      reply: Server;
    };
    "games/*/cover": {
      body: unknown;
      reply: {
        svg: string;
      };
    };
    "games/*/guide": {
      body: unknown;
      reply: Guide;
    };
    "games/*": {
      body: unknown;
      reply: Game;
    };
    "games/*/left-out": {
      body: unknown;
      reply: {
        causes: string[];
      };
    };
    lab: {
      body: unknown;
      reply: Lab;
    };
    "lab/games/*": {
      body: unknown;
      reply: GameLab;
    };
    "lab/jobs/*": {
      body: unknown;
      reply: JobStatus;
    };
    "lab/jobs/*/report": {
      body: unknown;
      reply: {
        html: string;
      };
    };
    "lab/jobs/*/page": {
      body: unknown;
      reply: unknown;
    };
    "lab/jobs/*/csv": {
      body: unknown;
      reply: unknown;
    };
    "games/*/trackers": {
      body: unknown;
      reply: TrackerOffer;
    };
    trackers: {
      body: unknown;
      reply: ListedTracker[];
    };
    "trackers/*": {
      body: unknown;
      reply: Sheet;
    };
    "games/*/editors": {
      body: unknown;
      reply: EditorHeading[];
    };
    "games/*/editors/*": {
      body: unknown;
      reply: Workshop;
    };
    "games/*/workshop": {
      body: unknown;
      reply: Workshop;
    };
    "games/*/schemas/*": {
      body: unknown;
      reply: Record<string, unknown>;
    };
    "games/*/maps/kit": {
      body: unknown;
      reply: MapKit;
    };
    "games/*/sheets": {
      body: unknown;
      reply: PrintOffer;
    };
    "games/*/shareable": {
      body: unknown;
      reply: Shareable[];
    };
    "me/battles": {
      body: unknown;
      reply: OwnBattle[];
    };
    me: {
      body: unknown;
      reply: MemberHome;
    };
    "me/fellows": {
      body: unknown;
      reply: Fellow[];
    };
    members: {
      body: unknown;
      reply: ListedMember[];
    };
    "battles/*/clock": {
      body: unknown;
      reply: Times;
    };
    leagues: {
      body: unknown;
      reply: ListedLeague[];
    };
    "leagues/*": {
      body: unknown;
      reply: LeagueReport;
    };
    "battles/*/order": {
      body: unknown;
      reply: Orders;
    };
    "me/channels": {
      body: unknown;
      reply: ChannelChoice[];
    };
    channels: {
      body: unknown;
      reply: ChannelHealth[];
    };
    health: {
      body: unknown;
      reply: {
        status: "ok";
      };
    };
    "games/*/campaigns": {
      body: unknown;
      reply: CampaignOffer;
    };
    campaigns: {
      body: unknown;
      reply: ListedCampaign[];
    };
    "campaigns/*/file": {
      body: unknown;
      reply: Record<string, unknown>;
    };
    "me/campaigns": {
      body: unknown;
      reply: ListedCampaign[];
    };
    "campaigns/*": {
      body: unknown;
      reply: CampaignPage;
    };
    "campaigns/*/pulse": {
      body: unknown;
      reply: {
        pulse: string;
      };
    };
    "campaigns/*/missions/*": {
      body: unknown;
      reply: {
        briefing: string[];
      };
    };
    "campaigns/*/pictures/*/*/*": {
      body: unknown;
      reply: {
        svg: string;
      };
    };
    "campaigns/*/briefing": {
      body: unknown;
      reply: unknown;
    };
    "campaigns/*/report": {
      body: unknown;
      reply: ResultForm;
    };
  };
  post: {
    battles: {
      body: NewBattle;
      reply: StartedBattle;
    };
    "battles/*/actions": {
      body: Submission;
      reply: Standing;
    };
    "battles/*/concede": {
      body: unknown;
      reply: Standing;
    };
    "battles/*/preview": {
      body: Previewed;
      reply: ActionPreview;
    };
    trial: {
      body: NewBattle;
      reply: Trial;
    };
    "battles/*/table": {
      body: Fetch;
      reply: TableView;
    };
    "battles/*/table/actions": {
      body: Chosen;
      reply: TableView;
    };
    "battles/*/look": {
      body: Look;
      reply: Found;
    };
    "battles/*/undo": {
      body: Versioned;
      reply: null;
    };
    "battles/*/suggestion": {
      body: unknown;
      reply: Suggestion;
    };
    "battles/*/chore": {
      body: Versioned;
      reply: null;
    };
    "battles/*/rolls": {
      body: Rolled;
      reply: null;
    };
    "battles/*/join": {
      body: Joining;
      reply: null;
    };
    "battles/*/unready": {
      body: unknown;
      reply: null;
    };
    "battles/*/chat": {
      body: Said;
      reply: null;
    };
    "battles/*/rematch": {
      body: unknown;
      reply: {
        rematch: string | null;
      };
    };
    "battles/*/links": {
      body: Linking;
      reply: {
        token: string;
      };
    };
    "battles/*/players": {
      body: Handing;
      reply: null;
    };
    "records/players": {
      body: unknown;
      reply: Uploading;
    };
    records: {
      body: unknown;
      reply: StartedBattle;
    };
    "battles/*/review": {
      body: Review;
      reply: Moment;
    };
    "battles/*/branch": {
      body: Branch;
      reply: StartedBattle;
    };
    "games/*/force": {
      body: Force;
      reply: CheckedForce;
    };
    "games/*/prices": {
      body: Hardpoint_Server_Routes_Catalogue__Terms;
      reply: {
        prices: {
          [k: string]: number;
        };
      };
    };
    files: {
      body: File;
      reply: {
        content: Record<string, unknown>;
      };
    };
    qr: {
      body: Link;
      reply: {
        svg: string;
      };
    };
    "lab/entrants": {
      body: Study;
      reply: Candidate[];
    };
    "lab/price/wares": {
      body: Study;
      reply: Priceable[];
    };
    "lab/what-if/values": {
      body: Hardpoint_Server_LabJobs_Orders__Match;
      reply: Changeable[];
    };
    "lab/rank/values": {
      body: Rank;
      reply: Changeable[];
    };
    "lab/sim": {
      body: Sim;
      reply: JobStatus;
    };
    "lab/what-if": {
      body: WhatIf;
      reply: JobStatus;
    };
    "lab/rank": {
      body: Rank;
      reply: JobStatus;
    };
    "lab/price": {
      body: Price;
      reply: JobStatus;
    };
    "lab/optimize": {
      body: Optimize;
      reply: JobStatus;
    };
    "lab/jobs/*/cancel": {
      body: unknown;
      reply: JobStatus;
    };
    "lab/jobs/*/resume": {
      body: unknown;
      reply: JobStatus;
    };
    "games/*/trackers": {
      body: NewTracker;
      reply: {
        id: string;
      };
    };
    "trackers/*/acts": {
      body: Acted;
      reply: Sheet | AskedDie | AskedChoice;
    };
    "trackers/*/undo": {
      body: Versioned;
      reply: Sheet;
    };
    "games/*/workshop/work": {
      body: Work;
      reply: Worked;
    };
    "games/*/workshop/copy": {
      body: Named;
      reply: {
        design: Record<string, unknown>;
      };
    };
    "games/*/workshop/portrait": {
      body: Sitter;
      reply: {
        portrait: string;
      };
    };
    "games/*/workshop/match": {
      body: Hardpoint_Server_Routes_Workshop__Match;
      reply: Matched;
    };
    "games/*/workshop/stage": {
      body: Design;
      reply: Staged;
    };
    "games/*/workshop/playable": {
      body: Design;
      reply: {
        design: Record<string, unknown>;
      };
    };
    "games/*/workshop/try": {
      body: Design;
      reply: Tried;
    };
    "games/*/workshop/import": {
      body: File;
      reply: Imported;
    };
    "games/*/workshop/export": {
      body: Document;
      reply: {
        name: string;
        text: string;
      };
    };
    "games/*/library/open": {
      body: Named;
      reply: LibraryFile;
    };
    "games/*/library/save": {
      body: Saving;
      reply: LibraryFile;
    };
    "games/*/library/delete": {
      body: Deleting;
      reply: null;
    };
    "games/*/odds": {
      body: Answers;
      reply: OddsPage;
    };
    "games/*/odds/cancel": {
      body: Answers;
      reply: null;
    };
    "games/*/maps/chart": {
      body: TypedMap;
      reply: Chart;
    };
    "games/*/maps/design": {
      body: PaintedMap;
      reply: {
        design: Record<string, unknown>;
      };
    };
    "games/*/maps/art": {
      body: Chunks;
      reply: string[];
    };
    "games/*/maps/resize": {
      body: Resizing;
      reply: Chart;
    };
    "games/*/maps/flip": {
      body: Turning;
      reply: Chart;
    };
    "games/*/maps/mirror": {
      body: Turning;
      reply: Chart;
    };
    "games/*/maps/generate": {
      body: Generating;
      reply: Chart;
    };
    "games/*/maps/sight": {
      body: Probing;
      reply: Probed;
    };
    "games/*/sheets": {
      body: Sheets;
      reply: unknown;
    };
    "games/*/bundle": {
      body: Sharing;
      reply: Shared;
    };
    bundles: {
      body: Unpacking;
      reply: Unpacked;
    };
    players: {
      body: Invitation;
      reply: Invited;
    };
    "players/*/link": {
      body: unknown;
      reply: Invited;
    };
    challenges: {
      body: NewBattle;
      reply: {
        battle: string | null;
      };
    };
    "challenges/*/accept": {
      body: unknown;
      reply: {
        battle: string | null;
      };
    };
    "battles/*/call-off": {
      body: unknown;
      reply: null;
    };
    "members/*/name": {
      body: Invitation;
      reply: null;
    };
    "battles/*/claim": {
      body: unknown;
      reply: Standing;
    };
    "battles/*/stand-in": {
      body: unknown;
      reply: Standing;
    };
    "battles/*/pause": {
      body: Pausing;
      reply: null;
    };
    leagues: {
      body: NewLeague;
      reply: {
        id: string;
      };
    };
    "leagues/*/results/*": {
      body: Ruling;
      reply: LeagueReport;
    };
    "leagues/*/withdrawals": {
      body: Withdrawal;
      reply: LeagueReport;
    };
    "battles/*/order": {
      body: Ordered;
      reply: Orders;
    };
    "me/channels": {
      body: Choosing;
      reply: ChannelChoice[];
    };
    "me/channels/test": {
      body: unknown;
      reply: null;
    };
    campaigns: {
      body: NewCampaign;
      reply: StartedCampaign;
    };
    "saved-campaigns": {
      body: unknown;
      reply: StartedCampaign;
    };
    "campaigns/*/links": {
      body: CampaignLinking;
      reply: {
        token: string;
      };
    };
    "campaigns/*/actions": {
      body: CampaignAct;
      reply: CampaignPage;
    };
    "campaigns/*/refits/*": {
      body: Refitting;
      reply: Refit;
    };
    "battles/*/withdrawal": {
      body: Withdrawing;
      reply: null;
    };
    "campaigns/*/report": {
      body: Reported;
      reply: CampaignPage;
    };
    "campaigns/*/tracker": {
      body: unknown;
      reply: {
        id: string;
      };
    };
  };
  live?: News | Problem;
}
export interface ListedBattle {
  title: string;
  scenario: string;
  seats: Hardpoint_Server_Tables_Summary__SeatSummary[];
  started: boolean;
  shared: boolean;
  waiting: number[];
  wanted: number[];
  people: number;
  challenge: boolean;
  result: Result | null;
  id: string;
  game: string;
  changed: number;
  damaged: string;
  opens: boolean;
}
export interface Hardpoint_Server_Tables_Summary__SeatSummary {
  force: string;
  name: string;
  player: string;
  team: number;
}
export interface Result {
  winners: number[];
  scores: number[];
  reason: string;
}
export interface Standing {
  version: number;
  waiting: number[];
  view: Record<string, unknown> | null;
  options: Option[];
  result: Result | null;
  held_up?: string;
}
export interface Option {
  id: number;
  label: string;
  action: Record<string, unknown>;
  quits: boolean;
}
export interface TableStatus {
  game: string;
  scenario: string;
  seat: number | null;
  version: number;
  waiting: number[];
  result: Result | null;
  seats: Seat[];
  lobby: boolean;
  own_force: string | Record<string, unknown> | null;
  limits: Record<string, unknown>;
  clash: string;
  shared: boolean;
  real_dice: boolean;
  clock: ClockJson | null;
  campaign: InCampaign | null;
  rematch: string | null;
  rematch_awaits: number[];
  notice: string;
}
export interface Seat {
  force: string;
  name: string;
  player: string;
  team: number;
  member: boolean;
  joined: boolean;
  conceded: boolean;
  wants_rematch: boolean;
}
export interface ClockJson {
  terms: TermsJson | null;
  forfeits: boolean;
  banks: (BankJson | null)[];
  ends: number | null;
  paused_until: number;
  pause_asked: number;
  pause_left: number | null;
  agreed: number[];
  voters: number[];
}
export interface TermsJson {
  bank: number;
  increment: number;
  cap: number;
}
export interface BankJson {
  left: number;
  deadline: number | null;
}
export interface InCampaign {
  id: string;
  seats: number[];
  withdrawing: boolean;
  enemy_withdrawing: boolean;
}
export interface DebriefSoFar {
  names: string[];
  seat: number;
  working: boolean;
  problem: string;
  findings: Findings | null;
}
export interface Findings {
  round_name: string;
  graph: GraphPoint[];
  turning_points: TurningPoint[];
  luck: SeatLuck[];
  damage: SeatDamage[];
  damage_unit: string;
  advice: Advice[];
}
export interface GraphPoint {
  move: number;
  round: number;
  ends_round: boolean;
  chances: number[] | null;
  rollouts: number;
}
export interface TurningPoint {
  round: number;
  from_move: number;
  move: number;
  seat: number;
  before: number;
  after: number;
  happened: string[];
}
export interface SeatLuck {
  verdict: string;
  deviations: number;
  kinds: Rolls[];
}
export interface Rolls {
  what: string;
  rolls: number;
  got: number;
  expected: number;
}
export interface SeatDamage {
  total: number;
  units: Dealt[];
  weapons: Dealt[];
}
export interface Dealt {
  name: string;
  points: number;
}
export interface Advice {
  seat: number;
  decisions: number;
  examined: number;
  better: Better[];
}
export interface Better {
  move: number;
  round: number;
  asked: string;
  played: string;
  better: string;
  action: Record<string, unknown>;
  gain: number;
  verdict: string;
}
export interface Server {
  shared: boolean;
  is_host: boolean;
  member: {
    id: string;
    name: string;
  } | null;
  address: string | null;
  bots: string[];
  own_bots: {
    [k: string]: string[];
  };
  teams: {
    colour: string;
    shape: string;
  }[];
  games: GameHeading[];
  broken: {
    [k: string]: string;
  };
}
export interface GameHeading {
  id: string;
  name: string;
  designers: string;
  summary: string;
  allows_teams: boolean;
  learning_scenario: string | null;
  tracker: boolean;
  workshop: boolean;
  sheets: boolean;
  campaigns: boolean;
}
export interface Guide {
  id: string;
  name: string;
  designers: string;
  summary: string;
  allows_teams: boolean;
  learning_scenario: string | null;
  primer: [string, string][];
  glossary: TermJson[];
  after_lesson: [string, string] | null;
  orders: StandingOrder[];
  veterans_duties: string;
  foresees_losses: boolean;
}
export interface TermJson {
  name: string;
  text: string;
  regex: string;
}
export interface StandingOrder {
  id: string;
  label: string;
  gives_away: string;
}
export interface Game {
  id: string;
  name: string;
  designers: string;
  summary: string;
  allows_teams: boolean;
  learning_scenario: string | null;
  most_seats: number;
  scenario_files: boolean;
  units: UnitListing[];
  forces: UnitListing[];
  scenarios: ScenarioListing[];
  settings: Record<string, unknown>;
  named: {
    [k: string]: string[];
  };
  packs: {
    [k: string]: boolean;
  };
}
export interface UnitListing {
  id: string;
  name: string;
  cost: number;
  source: string;
  summary: string;
}
export interface ScenarioListing {
  id: string;
  name: string;
  source: string;
  summary: string;
  players: number;
  forces: string[] | null;
  free_for_all: boolean;
  settings: Record<string, unknown>;
  sides: SideListing[];
}
export interface SideListing {
  name: string;
  force: Record<string, unknown> | null;
}
export interface Lab {
  limits: {
    battles: number;
    entrants: number;
    minutes: number;
    kept: number;
  };
  jobs: JobStatus[];
}
export interface JobStatus {
  kind: "sim" | "rank" | "what-if" | "price" | "optimize";
  game: string;
  title: string;
  entrants: string[];
  total: number;
  id: string;
  started: number;
  state: "queued" | "running" | "done" | "stopped" | "failed";
  set_up: boolean;
  done: number;
  result: Totals | null;
  prices: FairPrice[];
  scenario: string;
  design: Record<string, unknown> | null;
  crashes: Crash[];
  error: string;
  notice: string;
  has_report: boolean;
  has_rows: boolean;
  can_resume: boolean;
}
export interface Totals {
  battles: number;
  wins: number[];
  side_wins: number[];
  intervals: [number, number][];
  side_intervals: [number, number][];
  draws: number;
  length_unit: string;
  lengths: number[];
  endings: [string, number][];
}
export interface FairPrice {
  name: string;
  cost: number;
  price: number | null;
  low: number;
  high: number | null;
  verdict: string;
}
export interface Crash {
  seed: number;
  fault: string;
}
export interface GameLab {
  settings: Record<string, unknown>;
  has_prices: boolean;
  has_designs: boolean;
  design_kinds: string[];
}
export interface TrackerOffer {
  summary: string;
  fewest: number;
  most: number;
  first_forces: string[];
  settings: string[];
  saved: ListedTracker[];
}
export interface ListedTracker {
  id: string;
  game: string;
  title: string;
  changed: number;
  damaged?: string;
}
export interface Sheet {
  game: string;
  version: number;
  tracks: Stat[];
  table: Group;
  sections: SheetSection[];
  history: ToldAct[];
  pictures?: Picture[];
}
export interface Stat {
  label: string;
  value: string;
  note: string;
  team: number | null;
}
export interface Group {
  title: string;
  parts: (Text | Number | Switch | Select | Button | Upload | Note | Picture | Tiles | Table | Canvas | Plan | Group)[];
  note: string;
  place: string;
  columns: number;
  span: number;
  choose: Edit | null;
  chosen: boolean;
  sentence: boolean;
  kind: "Group";
}
export interface Text {
  label: string;
  value: string;
  edit: Edit;
  longest: number;
  note: string;
  settles: boolean;
  kind: "Text";
}
export interface Edit {
  op: string;
  path: (string | number)[];
  value: unknown;
  then: Record<string, unknown>;
}
export interface Number {
  label: string;
  value: number | null;
  edit: Edit;
  low: number;
  high: number;
  place: string;
  note: string;
  blank: string;
  whole: boolean;
  kind: "Number";
}
export interface Switch {
  label: string;
  value: boolean;
  edit: Edit;
  place: string;
  note: string;
  kind: "Switch";
}
export interface Select {
  label: string;
  value: string;
  edit: Edit;
  options: [string, string][];
  tabs: boolean;
  place: string;
  note: string;
  kind: "Select";
}
export interface Button {
  label: string;
  edit: Edit | null;
  main: boolean;
  kind: "Button";
}
export interface Upload {
  label: string;
  edit: Edit;
  pixels: number;
  size: number;
  kind: "Upload";
}
export interface Note {
  text: string;
  warns: boolean;
  kind: "Note";
}
export interface Picture {
  art: string;
  name: string;
  kind: "Picture";
}
export interface Tiles {
  tiles: Tile[];
  shape: "card" | "chip" | "row";
  spare: number;
  kind: "Tiles";
}
export interface Tile {
  name: string;
  art: string;
  edit: Edit;
  caption: string;
  detail: string;
  badge: string;
  warning: string;
  place: string;
  chosen: boolean | null;
}
export interface Table {
  headings: string[];
  rows: (
    Text | Number | Switch | Select | Button | Upload | Note | Picture | Tiles | Table | Canvas | Plan | Group
  )[][];
  kind: "Table";
}
export interface Canvas {
  label: string;
  /**
   * @minItems 4
   * @maxItems 4
   */
  box: [number, number, number, number];
  outline: string;
  cells: Cell[];
  edit: Edit;
  erase: Edit;
  under: string;
  over: string;
  kind: "Canvas";
}
export interface Cell {
  id: string;
  x: number;
  y: number;
  name: string;
  art: string;
}
export interface Plan {
  width: number;
  height: number;
  key: string;
  ground: string;
  over: string;
  things: Thing[];
  step: number;
  turn: number;
  hex_radius: number;
  stroke: Edit | null;
  erase: Edit | null;
  kind: "Plan";
}
export interface Thing {
  place: string;
  name: string;
  x: number;
  y: number;
  angle: number | null;
  radius: number;
  art: string;
  move: Edit;
  remove: Edit | null;
  chosen: boolean;
}
export interface SheetSection {
  title: string;
  team: number | null;
  entries: Group[];
}
export interface ToldAct {
  act: string;
  lines: ToldLine[];
  to_do: string[];
}
export interface ToldLine {
  text: string;
  working: string[];
}
export interface EditorHeading {
  kind: string;
  title: string;
  screen: string;
}
export interface Workshop {
  stock: UnitListing[];
  blanks: {
    [k: string]: Record<string, unknown>;
  };
  folder: string;
  library: (Readable | Unreadable)[];
}
export interface Readable {
  id: string;
  used_by: string[];
  name: string;
  legal: boolean;
  cost: number;
  problems: string[];
  kind?: string;
  notes?: string[];
  portrait: string;
}
export interface Unreadable {
  id: string;
  used_by: string[];
  name: string;
  error: string;
}
export interface MapKit {
  brushes: Brush[];
  recipes: string[];
  viewers: string[];
  chunk: number;
  reach: number;
}
export interface Brush {
  layer: string;
  value: string;
  name: string;
  art: string;
}
export interface PrintOffer {
  unit_sheets: string;
  most_units: number;
  extras: {
    id: string;
    title: string;
  }[];
  settings: string[];
  scenarios: {
    [k: string]: string;
  };
  maps: {
    [k: string]: string;
  };
  hex_size: {
    default: number;
    minimum: number;
    maximum: number;
  };
}
export interface Shareable {
  kind: string;
  id: string;
  name: string;
}
export interface OwnBattle {
  id: string;
  game: string;
  title: string;
  your_turn: boolean;
  result: Result | null;
  seat: number;
}
export interface MemberHome {
  id: string;
  name: string;
  unfinished: SeatedBattle[];
  finished: SeatedBattle[];
  more: boolean;
  record: GameRecord[];
  challenges: ListedChallenge[];
  library: LibraryUse;
}
export interface SeatedBattle {
  title: string;
  scenario: string;
  seats: Hardpoint_Server_Tables_Summary__SeatSummary[];
  started: boolean;
  shared: boolean;
  waiting: number[];
  wanted: number[];
  people: number;
  challenge: boolean;
  result: Result | null;
  id: string;
  game: string;
  changed: number;
  damaged: string;
  opens: boolean;
  seat: number;
}
export interface GameRecord {
  game: string;
  people: Score;
  bots: Score;
}
export interface Score {
  won: number;
  drawn: number;
  lost: number;
}
export interface ListedChallenge {
  id: string;
  game: string;
  title: string;
  scenario: string;
  challenger: string;
  made: number;
  places: ListedPlace[];
  limits: Record<string, unknown>;
  changes: string[];
  real_dice: boolean;
  clock: Record<string, unknown> | null;
  role: "challenger" | "asked" | "seated" | "free";
}
export interface ListedPlace {
  bot: string;
  name: string;
  asked: boolean;
}
export interface LibraryUse {
  files: {
    [k: string]: number;
  };
  bytes: number;
  most_files: number;
  most_bytes: number;
}
export interface Fellow {
  id: string;
  name: string;
}
export interface ListedMember {
  id: string;
  name: string;
  active: boolean;
  unfinished: number;
  to_move: number;
  record: GameRecord[];
  files: number;
}
export interface Times {
  left: (number | null)[];
  running: number[];
  paused: boolean;
}
export interface ListedLeague {
  id: string;
  title: string;
  game: string;
  players: number;
  decided: number;
  finished: boolean;
  leaders: string[];
  rank: number | null;
  damaged: string;
}
export interface LeagueReport {
  id: string;
  game: string;
  title: string;
  scenario: string;
  format: "round-robin" | "knock-out";
  legs: number;
  at_once: number;
  free_forces: boolean;
  clock: TermsJson | null;
  standings: LeaguePlace[];
  rounds: RoundReport[];
  winners: string[];
  battles: string[];
  finished: boolean;
}
export interface LeaguePlace {
  player: string;
  rank: number;
  points: number;
  wins: number;
  draws: number;
  losses: number;
  forfeits: number;
  head_to_head: number;
  sonneborn_berger: number;
  margin: number;
  name: string;
  withdrawn: boolean;
}
export interface RoundReport {
  name: string;
  ties: TieReport[];
}
export interface TieReport {
  players: (string | null)[];
  fixtures: FixtureReport[];
  through: string | null;
  level: string;
  nobody: boolean;
}
export interface FixtureReport {
  id: string;
  seats: string[];
  battle: string | null;
  replay: boolean;
  result: FixtureResult | null;
  paused_until: number | null;
  problem: string;
}
export interface FixtureResult {
  winner: string | null;
  scores: {
    [k: string]: number;
  };
  forfeit: boolean;
  note: string;
  by: "battle" | "host";
}
export interface Orders {
  order: string;
  usual: boolean;
  keep: string[];
  ask_if_lost: boolean;
  ask_while_here: boolean;
  keepable: string[];
  answered: string[];
  passed: number;
  stopped: string;
}
export interface ChannelChoice {
  id: string;
  label: string;
  personal: boolean;
  asks: string;
  on: boolean;
  address: string;
}
export interface ChannelHealth {
  label: string;
  personal: boolean;
  failing: number;
}
export interface CampaignOffer {
  campaigns: CampaignChoice[];
  credit: string;
  friends: {
    id: string;
    name: string;
  }[];
}
export interface CampaignChoice {
  id: string;
  name: string;
  source: string;
  summary: string;
}
export interface ListedCampaign {
  id: string;
  game: string;
  changed: number;
  name: string;
  sides: string[];
  level: string | null;
  battles: number;
  meter: number;
  stage: "between" | "due" | "table" | "miniatures" | "over";
  winners: number[] | null;
  your_turn: boolean;
  damaged: string;
}
export interface CampaignPage {
  version: number;
  pulse: string;
  person: number;
  people: CampaignPerson[];
  shared: boolean;
  stage: "between" | "due" | "table" | "miniatures" | "over";
  way: ("table" | "bots" | "miniatures") | null;
  miniatures_asked: boolean;
  words: CampaignWords;
  view: CampaignView;
  has_upkeep: boolean;
  lineup: LineupView | null;
  problem: string;
  battle: string;
  records: string[];
  story: Story | null;
  may_download: boolean;
}
export interface CampaignPerson {
  side: number;
  member: string;
}
export interface CampaignWords {
  money: string;
  unit: string;
  pilot: string;
  credit: string;
}
export interface CampaignView {
  game: string;
  name: string;
  briefing: string;
  side: number | null;
  level: string | null;
  meter: number;
  meter_ends: number;
  shortest: number;
  stages: number;
  stakes: StakeView[];
  edges: EdgeView[];
  missions: MissionView[];
  offered: number[];
  chooser: number;
  mission: number | null;
  sides: CampaignSideView[];
  fielded: FieldedView[] | null;
  fought: FoughtView[];
  winners: number[] | null;
}
export interface StakeView {
  name: string;
  worth: number[];
  won: number[];
}
export interface EdgeView {
  id: string;
  name: string;
  text: string;
  share: number;
}
export interface MissionView {
  id: number;
  name: string;
  stage: number;
  briefing: string;
  risk: string;
  reward: number;
  consolation: number;
  stake: string;
  rival: boolean;
  swing: number[];
  limit: number[];
  fewest: number[];
  most: number[];
}
export interface CampaignSideView {
  name: string;
  funds: number | null;
  ready: boolean;
  lineup: number[] | null;
  units: UnitView[];
  pilots: PilotView[];
  offers: OfferView[];
  accounts: PaymentView[];
}
export interface UnitView {
  id: number;
  name: string;
  status: string;
  pilot: number | null;
  battles: number;
  kills: number;
  scars: NoteView[];
  history: NoteView[];
  design: DesignView;
  sale: number;
}
export interface NoteView {
  battle: number;
  text: string;
}
export interface DesignView {
  name: string;
  summary: string;
  cost: number;
  value: number;
  damage: DamageView[];
  repairs: number;
  unfit: string;
}
export interface DamageView {
  group: string;
  parts: string[];
  price: number;
}
export interface PilotView {
  id: number;
  name: string;
  rival: boolean;
  alive: boolean;
  hurt: number;
  experience: number;
  next_edge: number | null;
  edges: string[];
  edges_due: string[];
  battles: number;
  kills: number;
  history: NoteView[];
}
export interface OfferView {
  id: number;
  name: string;
  pilot: string;
  edges: string[];
  hulk_of: string;
  price: number;
  design: DesignView;
}
export interface PaymentView {
  battle: number;
  what: string;
  amount: number;
}
export interface FieldedView {
  name: string;
  pilot: string;
  loan: boolean;
  damage: {
    [k: string]: number;
  };
}
export interface FoughtView {
  mission: number;
  winner: number | null;
  withdrew: boolean;
  meter: number;
  news: string[][];
}
export interface LineupView {
  units: number[];
  value: number;
  loans: string[];
  loan_value: number;
  kept_out: {
    [k: string]: string;
  };
}
export interface Story {
  headline: string;
  ending: string;
  chapters: Chapter[];
  honours: Chapter[];
}
export interface Chapter {
  title: string;
  text: string;
}
export interface ResultForm {
  board: string;
  briefing: string[];
  sides: FormUnit[][];
  winner: number | null;
  withdrew: boolean;
  proposer: number | null;
  disputed: boolean;
  tracker: string;
}
export interface FormUnit {
  name: string;
  pilot: string;
  design: string;
  edges: string[];
  parts: FormPart[];
  fate: string;
  damage: {
    [k: string]: number;
  };
  kills: number;
}
export interface FormPart {
  key: string;
  label: string;
  group: string;
  most: number;
}
export interface NewBattle {
  game: string;
  seats?: string[];
  scenario?: string | Record<string, unknown> | null;
  forces?: (string | Record<string, unknown>)[] | null;
  teams?: (number[] | number[][]) | null;
  settings?: Record<string, unknown> | null;
  seed?: number | null;
  real_dice?: boolean;
  names?: (string | null)[];
  title?: string | null;
  clock?: Hardpoint_Server_Tables_ClockState__Terms | null;
}
export interface Hardpoint_Server_Tables_ClockState__Terms {
  bank: number;
  increment?: number;
  cap?: number | null;
}
export interface StartedBattle {
  id: string;
  tokens: (string | null)[];
  spectator: string;
}
export interface Submission {
  option?: number | string | null;
  action?: Record<string, unknown> | null;
  version: number;
}
export interface Previewed {
  option?: number | string | null;
  action?: Record<string, unknown> | null;
  version?: number | null;
}
export interface ActionPreview {
  title: string;
  lines: string[];
  overlay: string;
  chart: {
    [k: string]: number;
  };
  chart_label: string;
  picture: Card | null;
  label: string;
}
export interface Card {
  id: string;
  art: string;
  width: number;
  height: number;
  name: string;
  notes: string[];
  stands_for: string;
}
export interface Trial {
  problem: string;
  seats: number[];
  unfit: string[];
}
export interface Fetch {
  cursor?: string | null;
  have?: string[];
  animated?: boolean;
}
export interface TableView {
  game: string;
  scenario: string;
  seat: number | null;
  version: number;
  waiting: number[];
  result: Result | null;
  seats: Seat[];
  lobby: boolean;
  own_force: string | Record<string, unknown> | null;
  limits: Record<string, unknown>;
  clash: string;
  shared: boolean;
  real_dice: boolean;
  clock: ClockJson | null;
  campaign: InCampaign | null;
  rematch: string | null;
  rematch_awaits: number[];
  notice: string;
  lines: Line[];
  new_from: number;
  beats: Beat[];
  now: number | null;
  whole_log: boolean;
  cursor: string;
  prompt: string;
  so_far: Line[];
  scene: Scene | null;
  can_undo: boolean;
  orders: Orders | null;
  roll: Roll | null;
  record_open: boolean;
  survivors: string | null;
  art: {
    [k: string]: string;
  };
}
export interface Line {
  text: string;
  working: string[];
  heading: boolean;
  rule: string;
  rule_text: string;
  house: boolean;
  parts: Told[];
  summary: boolean;
}
export interface Told {
  text: string;
  working: string[];
  heading: boolean;
  rule: string;
  rule_text: string;
  house: boolean;
}
export interface Beat {
  steps: Step[];
  scene: Scene | null;
}
export interface Step {
  line: Line;
  effects: (Travel | Fire | Throw | Callout | Blast | Reveal | Inset | Redraw | Banner | Follow | Together | Summary)[];
}
export interface Travel {
  routes: {
    [k: string]: [number, number, number][];
  };
  seconds: number;
  kind: "Travel";
}
export interface Fire {
  source: string | [number, number];
  target: string | [number, number];
  style: "shell" | "missile" | "beam" | "net" | "strike";
  hits: boolean[];
  seconds: number | null;
  kind: "Fire";
}
export interface Throw {
  caption: string;
  dice: Die[];
  seconds: number;
  kind: "Throw";
}
export interface Die {
  value: number;
  sides: number;
  tone: "good" | "bad" | "plain";
  colour: string;
}
export interface Callout {
  at: string | [number, number];
  text: string;
  tone: "good" | "bad" | "plain";
  kind: "Callout";
}
export interface Blast {
  at: string | [number, number];
  big: boolean;
  kind: "Blast";
}
export interface Reveal {
  art: string;
  width: number;
  height: number;
  caption: string;
  seconds: number;
  kind: "Reveal";
}
export interface Inset {
  art: string;
  width: number;
  height: number;
  caption: string;
  seconds: number;
  clear_of: (string | [number, number])[];
  kind: "Inset";
}
export interface Redraw {
  pieces: Piece[];
  gone: string[];
  cards: Card[];
  kind: "Redraw";
}
export interface Piece {
  id: string;
  art: string;
  x: number;
  y: number;
  angle: number;
  scale: number;
  name: string;
  notes: string[];
  inspects: boolean;
  team: number | null;
}
export interface Banner {
  text: string;
  kind: "Banner";
}
export interface Follow {
  places: (string | [number, number])[];
  lazy: boolean;
  kind: "Follow";
}
export interface Together {
  cues: Cue[];
  seconds: number;
  kind: "Together";
}
export interface Cue {
  at: number;
  effect: Travel | Fire | Throw | Callout | Blast | Reveal | Inset | Redraw | Banner | Follow;
}
export interface Summary {
  title: string;
  seats: Hardpoint_Scene_Effects__SeatSummary[];
  seconds: number;
  kind: "Summary";
}
export interface Hardpoint_Scene_Effects__SeatSummary {
  name: string;
  team: number;
  score: number | null;
  gain: number;
  lost: string[];
}
export interface Scene {
  board: Board;
  panels: Panel[];
  tracks: Stat[];
  choices: Choice[];
  layout: "cards" | "map";
  chore: string;
  pointers: Pointer[];
  lesson: Lesson | null;
  focus: [number, number, number, number] | null;
  forms: Form[];
  goal: string;
  briefing: string[];
}
export interface Board {
  width: number;
  height: number;
  pieces: Piece[];
}
export interface Panel {
  id: string;
  title: string;
  place: "own" | "other" | "hand";
  team: number | null;
  subtitle: string;
  stats: Stat[];
  rows: Row[];
  footer: string;
  active: boolean;
  out: boolean;
}
export interface Row {
  id: string;
  label: string;
  cards: Card[];
  size: "small" | "normal" | "large";
}
export interface Choice {
  action: Record<string, unknown>;
  label: string;
  clicks: string[];
  manner: "lit" | "quiet" | "refused" | "main";
  badge: string;
}
export interface Pointer {
  id: string;
  label: string;
  piece: string;
  overlay: string;
  ruler: number;
  unit: string;
  waypoints: boolean;
  step: number;
}
export interface Lesson {
  title: string;
  text: string;
}
export interface Form {
  label: string;
  action: Record<string, unknown>;
  key: string;
  slots: Slot[];
}
export interface Slot {
  label: string;
  options: [string, unknown][];
  chosen: number;
}
export interface Roll {
  pool: [string, number][];
  given: number[];
}
export interface Chosen {
  cursor?: string | null;
  have?: string[];
  animated?: boolean;
  version: number;
  action: Record<string, unknown>;
}
export interface Look {
  action?: Record<string, unknown> | null;
  pointer?: string | null;
  points?: [number, number][];
  inspect?: string | null;
}
export interface Found {
  action?: Record<string, unknown>;
  label?: string;
  preview?: PreviewJson | null;
  refusal?: string;
}
export interface PreviewJson {
  title: string;
  lines: string[];
  overlay: string;
  chart: {
    [k: string]: number;
  };
  chart_label: string;
  picture: Card | null;
}
export interface Versioned {
  version: number;
}
export interface Suggestion {
  action: Record<string, unknown>;
  label: string;
}
export interface Rolled {
  version: number;
  values?: number[] | null;
}
export interface Joining {
  name: string;
  force?: string | Record<string, unknown> | null;
  keep?: boolean;
}
export interface Said {
  text: string;
}
export interface Linking {
  seat: number | null;
  own?: boolean;
}
export interface Handing {
  seat: number;
  player: string;
}
export interface Uploading {
  game: string;
  over: boolean;
  names: string[];
  players: string[];
}
export interface Review {
  move: number;
  seat?: number | null;
  with_log?: boolean;
  have?: string[];
}
export interface Moment {
  game: string;
  scenario: string;
  seat: number | null;
  version: number;
  waiting: number[];
  result: Result | null;
  seats: Seat[];
  lobby: boolean;
  own_force: string | Record<string, unknown> | null;
  limits: Record<string, unknown>;
  clash: string;
  shared: boolean;
  real_dice: boolean;
  clock: ClockJson | null;
  campaign: InCampaign | null;
  rematch: string | null;
  rematch_awaits: number[];
  notice: string;
  eyes: number[];
  seats_fixed: boolean;
  moves: number;
  steps: Step[];
  scene: Scene;
  log: LineOfMove[];
  art: {
    [k: string]: string;
  };
}
export interface LineOfMove {
  text: string;
  working: string[];
  heading: boolean;
  rule: string;
  rule_text: string;
  house: boolean;
  parts: Told[];
  summary: boolean;
  move: number;
}
export interface Branch {
  move: number;
  seats: string[];
}
export interface Force {
  force: string | Record<string, unknown>;
  team?: number;
  settings?: Record<string, unknown>;
  own_limits?: boolean;
}
export interface CheckedForce {
  name: string;
  legal: boolean;
  cost: number;
  problems: string[];
  kind?: string;
  notes?: string[];
  portrait: string;
}
export interface Hardpoint_Server_Routes_Catalogue__Terms {
  settings?: Record<string, unknown>;
}
export interface File {
  name: string;
  base64: string;
}
export interface Link {
  link: string;
}
export interface Study {
  game: string;
  scenario?: string | Record<string, unknown> | null;
  settings?: Record<string, unknown>;
  seed?: number | null;
}
export interface Candidate {
  id: string;
  name: string;
  cost: number | null;
  refusal: string;
}
export interface Priceable {
  id: string;
  name: string;
  kind: string;
  cost: number;
}
export interface Hardpoint_Server_LabJobs_Orders__Match {
  game: string;
  scenario?: string | Record<string, unknown> | null;
  settings?: Record<string, unknown>;
  seed?: number | null;
  forces?: (string | Record<string, unknown>)[];
  bots?: string[];
  battles?: number;
}
export interface Changeable {
  key: string;
  now: string;
}
export interface Rank {
  game: string;
  scenario?: string | Record<string, unknown> | null;
  settings?: Record<string, unknown>;
  seed?: number | null;
  forces: (string | Record<string, unknown>)[];
  bot?: string;
  battles?: number;
  changes?: {
    [k: string]: unknown;
  };
  as_given?: boolean;
}
export interface Sim {
  game: string;
  scenario?: string | Record<string, unknown> | null;
  settings?: Record<string, unknown>;
  seed?: number | null;
  forces?: (string | Record<string, unknown>)[];
  bots?: string[];
  battles?: number;
  until?: number | null;
  report?: boolean;
  keep?: boolean;
}
export interface WhatIf {
  game: string;
  scenario?: string | Record<string, unknown> | null;
  settings?: Record<string, unknown>;
  seed?: number | null;
  forces?: (string | Record<string, unknown>)[];
  bots?: string[];
  battles?: number;
  changes?: {
    [k: string]: unknown;
  };
  sweep?: Swept | null;
  as_given?: boolean;
}
export interface Swept {
  key: string;
  values: unknown[];
}
export interface Price {
  game: string;
  scenario?: string | Record<string, unknown> | null;
  settings?: Record<string, unknown>;
  seed?: number | null;
  units?: (string | Record<string, unknown>)[];
  parts?: boolean;
  bot?: string;
  battles?: number;
  until?: number;
  keep?: boolean;
}
export interface Optimize {
  game: string;
  scenario?: string | Record<string, unknown> | null;
  settings?: Record<string, unknown>;
  seed?: number | null;
  against?: (string | Record<string, unknown>)[];
  budget?: number | null;
  design?: string | null;
  as_given?: boolean;
  bot?: string;
  generations?: number;
  population?: number;
  battles?: number;
  confirm?: number;
}
export interface NewTracker {
  forces: (string | Record<string, unknown>)[];
  settings?: Record<string, unknown>;
  seed?: number | null;
}
export interface Acted {
  version: number;
  act: number;
  picks?: number[];
  rolls?: number[] | null;
  answers?: number[];
}
export interface AskedDie {
  sides: number;
  purpose: string;
  pool: [string, number][];
  asking: string;
}
export interface AskedChoice {
  prompt: string;
  labels: string[];
}
export interface Work {
  kind?: string;
  design: Record<string, unknown>;
  settings?: Record<string, unknown>;
  view?: Record<string, unknown>;
  edit?: Change | null;
}
export interface Change {
  op: string;
  path?: (number | string)[];
  value?: unknown;
  then?: Record<string, unknown>;
}
export interface Worked {
  design: Record<string, unknown>;
  view: Record<string, unknown>;
  cost: number;
  problems: Fault[];
  notes: string[];
  limits: string[];
  portrait: string;
  is_entry: boolean;
  bench: Bench;
  to_price: ToPrice | null;
}
export interface Fault {
  text: string;
  places: string[];
}
export interface Bench {
  gauges: Gauge[];
  parts: (Text | Number | Switch | Select | Button | Upload | Note | Picture | Tiles | Table | Canvas | Plan | Group)[];
  palette: (
    Text | Number | Switch | Select | Button | Upload | Note | Picture | Tiles | Table | Canvas | Plan | Group
  )[];
  facts: Record<string, unknown>;
  notes: string[];
}
export interface Gauge {
  label: string;
  value: number;
  limit: number | null;
  place: string;
}
export interface ToPrice {
  unit: Record<string, unknown> | null;
  cost_path: (string | number)[];
}
export interface Named {
  kind?: string;
  id: string;
}
export interface Sitter {
  kind?: string;
  design: string | Record<string, unknown>;
}
export interface Hardpoint_Server_Routes_Workshop__Match {
  kind?: string;
  design: Record<string, unknown>;
  settings?: Record<string, unknown>;
  rival?: string | null;
}
export interface Matched {
  scenario: string | null;
  forces: (string | Record<string, unknown>)[];
  settings: Record<string, unknown>;
  rival: string;
}
export interface Design {
  kind?: string;
  design: Record<string, unknown>;
  settings?: Record<string, unknown>;
}
export interface Staged {
  scenario: Record<string, unknown>;
  names: string[];
  teams: number[];
  round_word: string;
}
export interface Tried {
  scenario: string | Record<string, unknown> | null;
  forces: (string | Record<string, unknown>)[] | null;
  settings: Record<string, unknown>;
  seats: string[];
}
export interface Imported {
  design: Record<string, unknown>;
  settings: Record<string, unknown>;
  text: string;
  kind: string;
  twin: LibraryFile | null;
}
export interface LibraryFile {
  design: Record<string, unknown>;
  settings: Record<string, unknown>;
  text: string;
  id: string;
}
export interface Document {
  kind?: string;
  design: Record<string, unknown>;
  id?: string | null;
  text?: string;
  settings?: Record<string, unknown> | null;
}
export interface Saving {
  kind?: string;
  design: Record<string, unknown>;
  id?: string | null;
  text?: string;
  settings?: Record<string, unknown> | null;
  over?: string | null;
}
export interface Deleting {
  kind?: string;
  id: string;
  used_by?: string[];
}
export interface Answers {
  answers?: Record<string, unknown>;
}
export interface OddsPage {
  parts: (Text | Number | Switch | Select | Button | Upload | Note | Picture | Tiles | Table | Canvas | Plan | Group)[];
  command?: string;
  refusal?: string;
  odds?: Figures;
  progress?: Progress;
}
export interface Figures {
  title: string;
  working: string[];
  exact: boolean;
  charts: {
    [k: string]: {
      [k: string]: number;
    };
  };
  chances: {
    [k: string]: number;
  };
  picture: string;
}
export interface Progress {
  stage: string;
  share: number;
}
export interface TypedMap {
  design: Record<string, unknown>;
}
export interface Chart {
  columns: number;
  rows: number;
  first_column: number;
  layers: {
    [k: string]: string;
  };
}
export interface PaintedMap {
  chart: SentChart;
  design: Record<string, unknown>;
}
export interface SentChart {
  columns: number;
  rows: number;
  first_column: number;
  layers: {
    [k: string]: string;
  };
}
export interface Chunks {
  chart: SentChart;
  chunks: ChunkPlace[];
}
export interface ChunkPlace {
  across: number;
  down: number;
}
export interface Resizing {
  chart: SentChart;
  north?: number;
  east?: number;
  south?: number;
  west?: number;
}
export interface Turning {
  chart: SentChart;
  axis: "west-east" | "north-south" | "half-turn";
}
export interface Generating {
  chart: SentChart;
  recipe: string;
  seed: number;
}
export interface Probing {
  chart: SentChart;
  viewer: string;
  start: number;
  end: number;
}
export interface Probed {
  clear: boolean;
  words: string;
  range: number;
  causes: number[];
  hidden: number[];
}
export interface Sheets {
  forces?: (string | Record<string, unknown>)[];
  extras?: string[];
  scenario?: string | Record<string, unknown> | null;
  map?: string | Record<string, unknown> | null;
  hex_size?: number;
  paper?: string;
  settings?: Record<string, unknown>;
}
export interface Sharing {
  items: SharedItem[];
}
export interface SharedItem {
  kind: string;
  id: string;
}
export interface Shared {
  name: string;
  text: string;
  holds: string[];
  notes: string[];
}
export interface Unpacking {
  name: string;
  base64: string;
  replace?: boolean;
  dry_run?: boolean;
}
export interface Unpacked {
  game: string;
  files: Placed[];
  notes: string[];
}
export interface Placed {
  kind: string;
  id: string;
  was: string;
  result: "added" | "renamed" | "replaced" | "unchanged";
  replaceable: boolean;
}
export interface Invitation {
  name: string;
}
export interface Invited {
  id: string;
  token: string;
}
export interface Pausing {
  seconds: number;
}
export interface NewLeague {
  game: string;
  players: string[];
  format?: "round-robin" | "knock-out";
  title?: string | null;
  scenario?: string | Record<string, unknown> | null;
  forces?: "free" | (string | Record<string, unknown>)[] | null;
  settings?: Record<string, unknown> | null;
  clock?: Hardpoint_Server_Tables_ClockState__Terms | null;
  legs?: number;
  at_once?: number;
}
export interface Ruling {
  winner: string | null;
  scores?: {
    [k: string]: number;
  };
  forfeit?: boolean;
  note?: string | null;
}
export interface Withdrawal {
  player: string;
  withdrawn: boolean;
}
export interface Ordered {
  order?: string | null;
  usual?: boolean | null;
  keep?: string[] | null;
  ask_if_lost?: boolean | null;
  ask_while_here?: boolean | null;
}
export interface Choosing {
  channel: string;
  on: boolean;
  address?: string;
}
export interface NewCampaign {
  game: string;
  campaign?: string | Record<string, unknown> | null;
  level?: ("easy" | "normal" | "hard") | null;
  friend?: string | null;
  seed?: number | null;
}
export interface StartedCampaign {
  id: string;
  tokens: (string | null)[];
}
export interface CampaignLinking {
  person: number;
  own?: boolean;
}
export interface CampaignAct {
  version: number;
  action?: Record<string, unknown> | null;
  picks?: number[] | null;
  way?: ("table" | "bots" | "miniatures") | null;
}
export interface Refitting {
  design?: Record<string, unknown> | null;
  view?: Record<string, unknown>;
  edit?: Change | null;
}
export interface Refit {
  design: Record<string, unknown>;
  view: Record<string, unknown>;
  cost: number;
  problems: Fault[];
  notes: string[];
  limits: string[];
  portrait: string;
  is_entry: boolean;
  bench: Bench;
  to_price: ToPrice | null;
  name: string;
  price: number | null;
  refusal: string;
  funds: number;
  money: string;
  version: number;
}
export interface Withdrawing {
  withdraws: boolean;
}
export interface Reported {
  version: number;
  report: Record<string, unknown>;
}
export interface News {
  game: string;
  scenario: string;
  seat: number | null;
  version: number;
  waiting: number[];
  result: Result | null;
  seats: Seat[];
  lobby: boolean;
  own_force: string | Record<string, unknown> | null;
  limits: Record<string, unknown>;
  clash: string;
  shared: boolean;
  real_dice: boolean;
  clock: ClockJson | null;
  campaign: InCampaign | null;
  rematch: string | null;
  rematch_awaits: number[];
  notice: string;
  cursor: string;
  present: number[];
  spectators: number;
  changed: boolean;
  echo: boolean;
  events: Record<string, unknown>[];
  chat: ChatLine[];
}
export interface ChatLine {
  number: number;
  seat: number;
  text: string;
}
export interface Problem {
  detail: string;
}
