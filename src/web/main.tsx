import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./app.tsx";
import { guardAgainstDoubleTaps } from "./components/double-taps.ts";
import { Guard } from "./components/guard.tsx";
import { workOffline } from "./offline.ts";
import { hasWork } from "./storage/device.ts";
import { isFirstVisit } from "./storage/preferences.ts";
import { openStore } from "./storage/store.ts";
import "./styles/index.css";

guardAgainstDoubleTaps();
const root = document.getElementById("app") as HTMLElement;
await openStore(() =>
  render(
    <p class="empty">An older Trapwright is open in another tab. Close that tab, and this one will go on.</p>,
    root,
  ),
);
render(
  <Guard>
    <App />
  </Guard>,
  root,
);

// A newcomer has no pictures until they have made something.
const isNewcomer = isFirstVisit();
let clearing: Promise<void> | undefined;
effect(() => {
  if (!clearing && (!isNewcomer || hasWork()))
    clearing = import("./storage/unused-pictures.ts").then(
      (pictures) => pictures.clearUnusedPictures(),
      () => undefined,
    );
});

// Installing can wait until the first card is up.
setTimeout(workOffline, 500);
