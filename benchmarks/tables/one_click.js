// Press Suggest, and time the click that confirms it. The `first` may finish a deployment instead.
// Answers with null once the battle is over.

async (first) => {
  const table = document.querySelector(".table");
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const until = (selector) =>
    new Promise((done) => {
      const look = () => {
        const found = document.querySelector(selector);
        if (found) watcher.disconnect();
        if (found) done(found);
      };
      const watcher = new MutationObserver(look);
      watcher.observe(table, { attributeFilter: ["data-state"], childList: true, subtree: true });
      look();
    });
  const ASKED = "[data-state=ready], [data-state=over]";

  await until(ASKED);
  if (table.dataset.state === "over") return null;
  let button = first && table.querySelector("button.chore");
  if (!button) {
    table.querySelector("[data-key=s]").click();
    button = await until(".choices button.confirm");
    await new Promise((read) => setTimeout(read, 50)); // the preview arrives meanwhile
    await painted();
  }
  const clicked = performance.now();
  button.click();
  await until(`${ASKED}, [data-state=waiting]`);
  await painted();
  const changed = performance.now() - clicked;
  if (table.dataset.state === "ready" || table.dataset.state === "over") return [changed, changed];
  await until(ASKED);
  await painted();
  return [changed, performance.now() - clicked];
};
