// The server sends each drawing once, and names it by a key from then on.

const MOST = 3000;

/** @type {Map<string, string>} */
const known = new Map();

/** @param {string} key */
export const art = (key) => known.get(key) ?? "";

/** @param {Record<string, string>} fresh */
export function keepArt(fresh) {
  for (const [key, markup] of Object.entries(fresh)) known.set(key, markup);
}

/** The keys that the server need not send again. Past the limit, the oldest are simply sent anew. */
export const artHeld = () => [...known.keys()].slice(-MOST);
