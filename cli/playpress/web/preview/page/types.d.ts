// The shapes of the page's data, for `npm run check`. This is not part of the page.

/** What ../project.py answers. */
export interface Shown {
  layouts: MenuItem[];
  options: Menu[];
  layout: string;
  ink: string;
  build: Build | null;
  errors: Problems;
  warnings: Problems;
}

export interface MenuItem {
  value: string;
  label: string;
}

export interface Menu {
  name: string;
  legend: string;
  /** How many to tick, where that is not just one. */
  count?: number | null;
  choices: MenuItem[];
}

export interface Problems {
  count: number;
  /** Each problem's paragraphs, by their class names. */
  first: Record<string, string | null>[];
}

export interface Build {
  id: string;
  title: string;
  summary: string;
  tiles: Tile[];
  outlines: Record<number, Outline>;
  ticks: Record<string, string[]>;
  /** The indexes of the tiles that the last save changed, and how many it removed. */
  changed: number[];
  removed: number;
}

/** SVG path data. */
export interface Outline {
  cut: string;
  slits: string;
  folds: string;
}

/** A piece or a sheet, from ../tiles.py. Lengths are in millimetres. */
export interface Tile {
  caption: string;
  size: [width: number, height: number];
  faces: number[];
  digest: string;
  bleed?: number;
  safe?: number;
  name?: string;
  note?: string;
  cells?: string;
  // The page adds these.
  isChanged?: boolean;
  words?: string;
}

export type Figure = HTMLElement & { tile: Tile; shape?: string; filledFrom?: Tile };

export type Face = Element & { shown?: { subject: string; address: string } };

/** A face near the screen, with the address of its picture. `subject` is the same at any zoom. */
export interface Wanted {
  face: Face;
  subject: string;
  address: string;
  alt: string;
}

export interface PictureListener {
  onProgress(pictures: Facts["pictures"]): void;
  /** Asks the server for the build again, before a failed picture is retried. */
  renew(): Promise<void>;
}

export interface Facts {
  connection: "opening" | "open" | "lost";
  build: "awaited" | "good" | "broken";
  pictures: "loading" | "done" | "failed";
  /** How far a slow build has got. */
  step: { doing: string; count: string } | null;
}

/** A scale; "fit", which follows the window; or null for the usual size. */
export type Zoom = number | "fit" | null;

export interface Point {
  x: number;
  y: number;
}

/** A figure's index, how much of it is above the screen, and the sideways scroll. */
export interface Position {
  index?: number;
  down?: number;
  left?: number;
}

/** The point of the window that stays still through a zoom, unless there is a position to go to. */
export interface Scroll {
  anchor?: Point;
  position?: Position;
}
