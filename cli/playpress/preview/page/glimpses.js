// A large deck is slow to compose, so after a save the pieces on the screen are asked for first, on their own.

const MANY_TILES = 300;
const MOST_GLIMPSED = 200;

/** A tile is captioned with its piece's number, or else is the back that all share, which is asked for as 0. */
const numberOf = (tile) => Number(tile.caption) || 0;
const shapeOf = ({ size, faces }) => `${size} ${faces.length}`;

/** A proof of just the tiles `onScreen`, from the latest save; or null if that would be no quicker. */
export async function glimpseOf(whole, onScreen, choices) {
  if (whole.tiles.length < MANY_TILES || !onScreen.length || onScreen.length > MOST_GLIMPSED) return null;
  const query = new URLSearchParams([...choices, ...onScreen.map((tile) => ["piece", numberOf(tile)])]);
  query.set("shares_back", numberOf(whole.tiles[0]) === 0);
  const answer = await fetch(`glimpse?${query}`).catch(() => null);
  return answer?.ok ? answer.json().catch(() => null) : null;
}

/** The tiles of the save before, with the glimpse's in their places. */
export function renewed(tiles, glimpse) {
  return withGlimpse(tiles, glimpse, (tile, now) => shapeOf(tile) === shapeOf(now) && { ...now, isChanged: false, isFresh: true });
}

/** The tiles of the whole proof, keeping those of the glimpse's pictures that turned out right. */
export function confirmed(tiles, glimpse) {
  return withGlimpse(tiles, glimpse, (tile, now) => tile.look === now.look && { ...tile, faces: now.faces });
}

function withGlimpse(tiles, glimpse, merge) {
  const fresh = new Map(glimpse.tiles.map((tile) => [tile.caption, tile]));
  return tiles.map((tile) => {
    const merged = fresh.has(tile.caption) && merge(tile, fresh.get(tile.caption));
    return merged ? { ...merged, from: glimpse } : tile;
  });
}
