// What passes between transport.js and worker.js, and what ../building.py writes in packs.json.

export interface ToWorker {
  request: { ask: string };
  files: File[];
}

/** A `failure` is a key of the page's wording. */
export type FromWorker =
  | { progress: number }
  | { failure: string }
  | { reply: unknown; files: [string, Uint8Array<ArrayBuffer>][] };

/** `files` are paths and sizes, and `bytes` is the pack's own size. */
export interface Pack {
  name: string;
  bytes: number;
  first: boolean;
  files: [string, number][];
}

export interface Manifest {
  runtime: string;
  lock: object;
  library: string;
  games: string[];
  packs: Pack[];
}
