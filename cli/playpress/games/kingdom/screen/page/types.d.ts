// The shapes of the page's data, for `npm run check`. This is not part of the page.

/** What ../spellbook.py writes into the file. ../decks.py and ../words.py explain its decks and words. */
export interface Book {
  wording: Record<string, string | (Partial<Record<Intl.LDMLPluralRule, string>> & { other: string })>;
  specials: Record<string, { name: string; reminder: string }>;
  colourNames: Record<string, string>;
  symbolNames: Record<string, string>;
  edition: string;
  family: string;
  codes: string[];
  symbols: string[];
  allSymbols: string[];
  ids: string[];
  decks: Record<string, number[]>;
  faces: [kind: string, colour: string | null, symbol: string | null, word: string | null][];
  codeWords: string[];
  longestCode: number;
  capitals: Record<string, string>;
  blanks: [colour: string, symbol: string][];
  words: {
    own: string[];
    slots: (number | null)[];
    count: number;
    byChoice: Record<string, { rows: number[]; even: number[] }>;
    lists: [word: string, row: number | null][][];
    byCode: Record<string, number>;
    early: number | null;
  };
  rules: {
    colours: string[];
    towers: { stories: number; sameColour: boolean; sameSymbol: boolean; points: number }[];
    doors: Door[];
    holes: number;
    points: Record<string, number>;
    pairs: [line: string, stories: number][];
    darkCards: number;
    bonusCards: number;
    junior: { windows: number; matchStars: number } | null;
    starter: { word: number; double: number; story: number } | null;
  };
  paints: Record<string, string>;
  art: Record<string, { id: string; size: number[]; word?: WordPlace[] }[]>;
}

export interface Door {
  colours: string[];
  points: number;
}

/** Where a blank card's word goes. */
export interface WordPlace {
  matrix: number[];
  size: number;
  fill: string;
}

export interface Card {
  kind: string;
  colour: string | null;
  symbol: string | null;
  word: string | null;
}

export interface Deck {
  choice: string;
  faces: Book["faces"];
}

/** A deal and a turn in it, which is all that a link holds. */
export interface Position {
  code: string;
  symbols: string[];
  words: string[];
  turn: number;
  isEnding?: boolean;
  /** Whether the last turn gives nobody both cards. */
  isOneCard?: boolean;
  isOnPaper?: boolean;
}

/** A game as it is kept in storage, where a later file must still be able to read it. */
export interface Game extends Position {
  id: string;
  edition: string;
  saved: number;
  players: Player[];
  isScoring?: boolean;
  isScored?: boolean;
  wordsMayDiffer?: boolean;
  youngest?: number | null;
  removed?: Removed[];
}

export interface Player {
  name: string;
  answers: Answers;
  /** The questions that have been answered. */
  passed: string[];
}

export interface Removed {
  index: number;
  player: Player;
  name: string;
}

/** What is on a player's playmat. */
export interface Answers {
  towers: boolean[];
  pair: boolean | null;
  symbols: number[];
  colours: number[];
  doubles: number;
  twice: number;
  doors: boolean[];
  holes: number;
  bonus: boolean[];
  wilds: number;
  isJunior: boolean;
  /** A starter has `towers`, `windows` and `doubles`. Release 0.2 had no starters. */
  isStarter?: boolean;
  windows: number;
  matches: number;
}

export type Mat = "standard" | "starter" | "junior";

export interface ChartLine {
  id: string;
  points: number;
  index?: number;
  count?: number;
  stories?: number;
}

/** The lines of each column. */
export type Chart = Record<string, ChartLine[]>;

/** What is on show. `game` is its id, and `from` is the key of the view before. */
export interface View {
  screen: string;
  game?: string;
  player?: number;
  question?: string;
  /** Whether the question was answered before, and is the only one to ask. */
  isChange?: boolean;
  offer?: { saved: string; linked: Position };
  dialog?: string | null;
  from?: string | null;
  draft?: { code: string; symbols: string[] };
  codes?: { likely: string; typed: string };
  hasBadLink?: boolean;
}

export interface Counter {
  thing: string;
  art?: Element | null;
  value: number;
  most: number;
  onChange: (value: number) => void;
}

export type Attributes = Record<string, string | number | boolean>;
export type Child = Node | string | null;
