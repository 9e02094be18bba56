// What passes between the page and Python. The requests are those of ../requests.py.

export type OptionValue = string | boolean | string[];

/** A pupil as their class list has them. `full_name` has two letters of the surname, to know them again by. */
export interface Listed {
  name: string;
  full_name: string;
  group: string;
  cohort: string;
  /** The cells of the games' personal options. */
  columns: Record<string, string>;
}

/** As in base/job.py. `private_group` is for the teacher's plan alone, so it is never stored. */
export interface Pupil extends Partial<Listed> {
  name: string;
  private_group?: string;
  table?: string;
  options?: Choices;
  away?: boolean;
}

/** A child, and all that was chosen for them. It outlasts any change to their name or their list. */
export interface Member {
  id: string;
  /** Null for a name that was typed here. */
  listed: Listed | null;
  /** A correction, which wins over the list's name. */
  name?: string;
  isRemoved?: boolean;
  /** They have left the list, and may come back. */
  isAway?: boolean;
  /** Their seat in each seating that has been printed: see `seating` in pupils.js. */
  tables: Record<string, string>;
  /** They were moved by hand. That holds while their list still has the table that they came `from`. */
  moved?: { from: string; cohort: string };
  /** By game and option. */
  options: Record<string, Record<string, string>>;
}

/** The family, or a class. It has its `own` names, words and week, and other choices for each of its `games`. */
export interface Group {
  name: string;
  own: Choices;
  games: Record<string, Choices>;
  pupils: Member[];
  fileName: string;
  givenName: string;
}

/** A stored format. `groups` has the family under "home", and each class under a number. */
export interface State {
  format: 1;
  current: string;
  lastClass: string;
  printer: Choices;
  groups: Record<string, Group>;
}

/** What each tab has for itself. The code is not stored, so that another day brings a new game. */
export interface Tab {
  group: string;
  linked: Choices;
  code: string;
  codeFrom: "deal" | "link" | "user";
}

/** A problem with no `field` goes beside the download. `rows` count from 1. */
export interface Problem {
  field: string;
  severity: "error" | "warning";
  message: string;
  hint: string;
  rows: number[];
  /** The rows of the class list whose names, once corrected, put an end to it. */
  about?: number[];
}

/** The values of the form's fields, by name. */
export type Choices = Record<string, OptionValue>;

/** Its pixels are the request's file with the slot's name. */
export interface SlotPicture {
  name: string;
  cutout: boolean | null;
}

export interface Requests {
  names: { name_column: string; given_name: string; classes: string; columns: string[]; earlier: Pupil[] };
  words: {};
  open: {};
  save: Requests["kit"];
  kit: { game: string; options: Choices; pupils: Pupil[]; pictures: Record<string, SlotPicture>; [field: string]: unknown };
  picture: { page: number; pixels: number };
}

/** After an error, only `problems` can be counted on. */
export interface Replies {
  /** `was` is a position among the request's `earlier` pupils. */
  names: { pupils: (Listed & { private_group: string; row: number; was: number | null })[]; columns: string[]; classes: string[] };
  words: { words: string };
  open: {
    game: string;
    text: string;
    is_class: boolean;
    choices: Choices;
    pupils: (Listed & { table: string; options: Choices; away: boolean; is_corrected: boolean })[];
  };
  save: {};
  kit: {
    /** Those of a term's word list. They come even with an error. */
    weeks?: number[];
    /** Their labels. */
    tables: string[];
    /** The table of each of the request's pupils. */
    seats: string[];
    has: ("deal" | "backs" | "book")[];
    sheets: number;
    cuts: number;
    pages: number;
    contents: { title: string; first: number; last: number }[];
    codes: string[];
    /** For each code, the fragment that opens its game in a web part. */
    links: string[];
    sides: "one" | "long" | "short";
    /** By slot, if `samples` were asked for. A piece with the picture is among the files, as SLOT.png. */
    pictures: Record<string, { kind: "" | "cut-out" | "sticker" | "portrait"; is_on_back: boolean }>;
  };
  picture: {};
}

export interface Answer<Kind extends keyof Requests> {
  reply: Replies[Kind] & { problems: Problem[] };
  /** In the order of `Reply.files`, with their names and no type. */
  files: File[];
}

export interface Asking {
  files?: File[];
  /** The share of the work that is done, from 0 to 1. */
  onProgress?: (share: number) => void;
  /** The answer is no longer wanted. A transport should drop the work if it can, but need not. */
  signal?: AbortSignal;
}

/**
 * All that transport.js exports. It calls `RequestHandler.answer({ask: kind, ...request}, files, onProgress)`.
 * Calls may overlap, and be answered in any order. If it fails, the error's message may be the wording's key
 * for why.
 */
export type Ask = <Kind extends keyof Requests>(
  kind: Kind,
  request: Requests[Kind] & { language?: string },
  asking?: Asking,
) => Promise<Answer<Kind>>;

export interface Option {
  name: string;
  help: string;
  type: "text" | "int" | "float" | "bool";
  default: string | number | boolean | (string | number)[] | null;
  choices: (string | number | boolean)[];
  labels: string[];
  count: number | null;
  least: number | null;
  most: number | null;
  parts: string[];
  personal: boolean;
  /** The name of a personal option in a class list. */
  column: string;
  for_a_class: Option["default"];
  only_with: "class" | "words" | "games" | null;
}

export interface Slot {
  name: string;
  help: string;
  figure: boolean;
}

/** `pages` has the addresses of the ready-made kit's pictures, `screens` those of the web parts, and `code` is theirs. */
export interface Game {
  name: string;
  title: string;
  players: [number, number | null];
  takes: string[];
  parts: { name: string; help: string; extra: boolean; web: boolean }[];
  options: Option[];
  presets: { name: string; help: string; parts: string[]; options: Record<string, Option["default"]> }[];
  columns: string[];
  code: string;
  pages: string[];
  screens: Record<string, string>;
  on_screen: string[];
  has_backs: boolean;
  pictures: Slot[];
  /** Empty for the game as it comes. */
  theme: string;
  /** The addresses of the pictures on its theme's tile. */
  tile: string[];
  themes: Omit<Game, "code" | "pages" | "on_screen" | "has_backs" | "themes">[];
}

export interface PageData {
  games: Game[];
  letter_regions: string[];
  wording: Record<string, string | Record<Intl.LDMLPluralRule, string>>;
}
