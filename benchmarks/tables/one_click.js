// Press Suggest, and time the click that confirms it. The `first` may finish a deployment instead.
// Answers with null once the battle is over.

async (first) => {
  const table = document.querySelector(".table");
  const root = table.parentElement;
  // The first task after the next frame, so ahead of whatever the page has left until then.
  const painted = () =>
    new Promise((done) => requestAnimationFrame(() => scheduler.postTask(done, { priority: "user-blocking" })));
  const until = (test, childList = false) =>
    new Promise((done) => {
      const look = () => {
        const found = test();
        if (found) watcher.disconnect();
        if (found) done(found);
      };
      const watcher = new MutationObserver(look);
      watcher.observe(root, { attributeFilter: ["data-state", "data-drawn", "aria-busy"], childList, subtree: true });
      look();
    });
  const asked = () => ["ready", "over"].includes(table.dataset.state);

  await until(asked);
  if (table.dataset.state === "over") return null;
  let button = first && table.querySelector("button.chore");
  if (!button) {
    table.querySelector("[data-key=s]").click();
    button = await until(() => table.querySelector(".choices button.confirm"), true);
    await until(() => !table.querySelector(".tip").ariaBusy); // the preview, which a person reads first
    await new Promise((read) => setTimeout(read, 50));
    await painted();
  }
  const clicked = performance.now();
  button.click();
  await until(() => root.dataset.drawn === root.dataset.sent || table.dataset.state !== "busy");
  await painted();
  const changed = performance.now() - clicked;
  await until(asked);
  await painted();
  return [changed, performance.now() - clicked];
};
