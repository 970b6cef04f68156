// Short waits, which decide what shares a frame.

const UNNOTICED = 100; // milliseconds

/**
 * Until this is done, but no longer than a person would notice.
 * @param {Promise<unknown>} work
 */
export const soonOrNot = (work) => Promise.race([work, new Promise((done) => setTimeout(done, UNNOTICED))]);

/** Until the next frame has been painted. A hidden page has none. */
export function painted() {
  return new Promise((done) => {
    if (document.hidden) return done(undefined);
    document.addEventListener("visibilitychange", done, { once: true });
    requestAnimationFrame(() => (document.removeEventListener("visibilitychange", done), setTimeout(done)));
  });
}
