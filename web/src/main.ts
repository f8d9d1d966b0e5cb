import "./styles/base.css";
import "./styles/board.css";
import "./styles/play.css";
import "./styles/learn.css";

import { App } from "./app";
import { Cancelled, compileEngine } from "./engine/client";
import { newSeed, Tutor } from "./engine/tutor";
import { History } from "./store/history";
import { byId } from "./ui/dom";
import { notify, withdraw } from "./ui/notices";

const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

function keepOffline(): void {
  // Browsers offer service workers only over HTTPS and on localhost.
  if (!("serviceWorker" in navigator)) return;
  let hasRelease = navigator.serviceWorker.controller !== null;
  navigator.serviceWorker.oncontrollerchange = () => {
    if (hasRelease) notify("release", "A new version is ready.", { label: "Reload", run: () => location.reload() });
    hasRelease = true;
  };
  // If it fails, the page still works online.
  navigator.serviceWorker.register("sw.js").catch(() => undefined);
}

async function start(): Promise<void> {
  const tutor = new Tutor(await compileEngine());
  const history = await History.open(() => tutor.quick.ask("generate", { band: "easy", seed: newSeed() }));
  await new App(tutor, history).start();
}

// Every action ends here if it fails or is cancelled.
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  if (event.reason instanceof Cancelled) return;
  withdraw("fault");
  notify("fault", messageOf(event.reason));
});

for (const dialog of document.querySelectorAll("dialog")) {
  dialog.addEventListener("mousedown", ({ target, offsetX: x, offsetY: y }) => {
    const isOnBackdrop = target === dialog && (x < 0 || y < 0 || x > dialog.offsetWidth || y > dialog.offsetHeight);
    if (isOnBackdrop) dialog.close();
  });
}

start()
  .catch((error) => (byId("loading").textContent = `The tutor could not start: ${messageOf(error)}`))
  .finally(keepOffline);
