import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser, Page } from "playwright-core";
import sirv from "sirv";
import { build } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { atMost, heading, verdict } from "./report.ts";
import { type Tap, timeTaps } from "./taps.ts";

/** The browser slows the page's thread, and not its workers. */
const SLOWDOWN = 4;
const LAPS = 9;
const GAMES = ["Starfinder 1e", "Fifth edition", "Castle Oldskull", "Pathfinder 2e"];

/** A page that renders one element, built and cached by a service worker as the app is. */
async function buildEmptyPage(outDir: string): Promise<void> {
  const root = resolve("bench/out/empty");
  mkdirSync(root, { recursive: true });
  writeFileSync(
    join(root, "index.html"),
    '<!doctype html><head><script type="module" src="./main.js"></script></head><body>',
  );
  writeFileSync(
    join(root, "main.js"),
    'import { h, render } from "preact"; render(h("p", { class: "verdict" }), document.body);',
  );
  const plugins = [VitePWA({ manifest: false, workbox: { clientsClaim: true, inlineWorkboxRuntime: true } })];
  await build({
    configFile: false,
    root,
    base: "./",
    logLevel: "silent",
    plugins,
    build: { outDir, emptyOutDir: true },
  });
}

/** Visits once, and gives a function that comes back to the page on a slowed processor. */
async function visitor(browser: Browser, url: string, game?: string): Promise<() => Promise<Page>> {
  const context = await browser.newContext({ viewport: { width: 390, height: 844 } });
  await context.addInitScript(`window.shown = new Promise((done) => new MutationObserver(() => {
    if (document.querySelector(".verdict")) requestAnimationFrame(() => setTimeout(() => done(performance.now())));
  }).observe(document, { childList: true, subtree: true }))`);
  const first = await context.newPage();
  await first.goto(url);
  if (game) await first.getByRole("button", { name: game }).click();
  await first.evaluate("Promise.all([window.shown, navigator.serviceWorker.ready])");
  await first.waitForTimeout(1_000);
  await first.close();
  return async () => {
    const page = await context.newPage();
    await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    await page.goto(url, { waitUntil: "commit" });
    return page;
  };
}

/** The time up to the first frame that holds the odds. */
async function timeVisit(visit: () => Promise<Page>): Promise<number> {
  const page = await visit();
  const time = await page.evaluate<number>("window.shown");
  await page.close();
  return time;
}

const median = (times: readonly number[]): number => times.toSorted((a, b) => a - b)[times.length >> 1] ?? 0;

function judgeTaps(what: string, taps: readonly Tap[], emptyMs: number): void {
  const ms = median(taps.map((tap) => tap.ms));
  const longest = Math.max(...taps.map((tap) => tap.longest));
  atMost(`${what}, ${ms.toFixed(0)} ms, against the empty page`, ms / emptyMs, 0.5);
  verdict("  its longest task", longest ? `${longest.toFixed(0)} ms` : "under 50 ms", "at most 100 ms", longest <= 100);
}

export async function benchApp(): Promise<void> {
  const site = mkdtempSync(join(tmpdir(), "trapwright-bench-"));
  cpSync("dist/app", join(site, "app"), { recursive: true });
  await buildEmptyPage(join(site, "empty"));
  const server = createServer(sirv(site)).listen(0, "127.0.0.1");
  await once(server, "listening");
  const browser: Browser = await (await import(pathToFileURL("scripts/chromium.mjs").href)).launchChromium();
  const base = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const [app, empty] = [await visitor(browser, `${base}/app/`, GAMES[0]), await visitor(browser, `${base}/empty/`)];
  const [appTimes, emptyTimes]: [number[], number[]] = [[], []];
  for (let lap = 0; lap < LAPS; lap++) {
    appTimes.push(await timeVisit(app));
    emptyTimes.push(await timeVisit(empty));
  }
  const [appMs, emptyMs] = [median(appTimes), median(emptyTimes)];
  heading(
    `A return visit, slowed ${SLOWDOWN} times: ${appMs.toFixed(0)} ms (an empty Preact page ${emptyMs.toFixed(0)} ms)`,
  );
  atMost("first card and odds against the empty page", appMs / emptyMs, 3);
  for (const game of GAMES) {
    const page = await (await visitor(browser, `${base}/app/`, game))();
    const { rerolls, steps } = await timeTaps(page);
    await page.context().close();
    // The machine may be busier or quieter by now.
    const loads: number[] = [];
    while (loads.length < 5) loads.push(await timeVisit(empty));
    heading(`Taps in ${game}, slowed ${SLOWDOWN} times (an empty page ${median(loads).toFixed(0)} ms)`);
    judgeTaps("Reroll", rerolls, median(loads));
    judgeTaps("a step", steps, median(loads));
  }
  await browser.close();
  server.close();
  rmSync(site, { recursive: true });
}
