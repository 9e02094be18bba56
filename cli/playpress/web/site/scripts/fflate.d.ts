// What is used of the npm package, which is fetched when a site is built.

export function unzlibSync(packed: Uint8Array): Uint8Array;
