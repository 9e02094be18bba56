// What passes between the page and Python. The requests are those of ../requests.py.

export type OptionValue = string | boolean | string[];

/** The page changes only `name`, and sends the rest back as it came. */
export interface Pupil {
  name: string;
  group?: string | null;
  /** For the teacher's plan alone, so it is never stored. */
  private_group?: string;
  cohort?: string;
  /** The cells of the games' personal options. */
  columns?: Record<string, string>;
}

/** A problem with no `field` goes beside the download. `rows` count from 1. */
export interface Problem {
  field: string;
  severity: "error" | "warning";
  message: string;
  hint: string;
  rows: number[];
}

/** The values of the form's fields, by name. */
export type Choices = Record<string, OptionValue>;

/** Its pixels are the request's file with the slot's name. */
export interface SlotPicture {
  name: string;
  cutout: boolean | null;
}

export interface Requests {
  names: { name_column: string; given_name: string; classes: string; columns: string[] };
  words: {};
  kit: { game: string; options: Choices; pupils: Pupil[]; pictures: Record<string, SlotPicture>; [field: string]: unknown };
  picture: { page: number; pixels: number };
}

/** After an error, only `problems` can be counted on. */
export interface Replies {
  names: { pupils: Pupil[]; columns: string[]; classes: string[] };
  words: { words: string };
  kit: {
    sheets: number;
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
}

export interface Slot {
  name: string;
  help: string;
  figure: boolean;
}

/** `kits` has the addresses of the ready-made PDFs by paper, `screens` those of the web parts, and `code` is theirs. */
export interface Game {
  name: string;
  title: string;
  players: [number, number | null];
  takes: string[];
  parts: { name: string; help: string; extra: boolean; web: boolean }[];
  options: Option[];
  columns: string[];
  code: string;
  kits: Record<string, string>;
  screens: Record<string, string>;
  on_screen: string[];
  has_backs: boolean;
  pictures: Slot[];
  /** Empty for the game as it comes. */
  theme: string;
  /** The addresses of the pictures on its theme's tile. */
  tile: string[];
  themes: Omit<Game, "code" | "kits" | "on_screen" | "has_backs" | "themes">[];
}

export interface PageData {
  games: Game[];
  letter_regions: string[];
  wording: Record<string, string | Record<Intl.LDMLPluralRule, string>>;
}
