// The shapes of the page's data, for `npm run check`. This is not part of the page.

/** What ../spellbook.py writes into the file. ../decks.py and ../words.py explain its decks and words. */
interface Book {
  wording: Record<string, string | Partial<Record<Intl.LDMLPluralRule, string>>>;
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
    doors: { colours: string[]; points: number }[];
    holes: number;
    points: Record<string, number>;
    pairs: [line: string, stories: number][];
    darkCards: number;
    bonusCards: number;
    junior: { windows: number; matchStars: number } | null;
  };
  paints: Record<string, string>;
  art: Record<string, { id: string; size: number[]; word?: { matrix: number[]; size: number; fill: string }[] }[]>;
}

/** A game as it is kept in storage, where a later file must still be able to read it. */
interface Game {
  id: string;
  edition: string;
  saved: number;
  code: string;
  symbols: string[];
  words: string[];
  turn: number;
  players: Player[];
  isEnding?: boolean;
  isScoring?: boolean;
  isScored?: boolean;
  isOnPaper?: boolean;
  wordsMayDiffer?: boolean;
  youngest?: number | null;
  removed?: { index: number; player: Player; name: string } | null;
}

interface Player {
  name: string;
  answers: ReturnType<typeof blankAnswers>;
  /** The questions that have been answered. */
  passed: string[];
}

/** What is on show. `game` is its id, and `from` is the key of the view before. */
interface View {
  screen: string;
  game?: string;
  player?: number;
  question?: string;
  dialog?: string | null;
  from?: string | null;
  draft?: { code: string; symbols: string[] };
  codes?: { likely: string; typed: string };
  hasBadLink?: boolean;
}
