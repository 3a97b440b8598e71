/** How soon the app answers a tap, by the page's own clock. */

import type { Locator, Page } from "playwright-core";

const TAPS = 7;
/** In milliseconds. A GM takes far longer to read a card. */
const PAUSE = 1_000;

/** Times the next click, up to the end of the first frame in which `part` has changed and nothing is busy. */
const WATCH = `window.watch = (part) => {
  const html = () => document.querySelector(part)?.outerHTML.replace(/ aria-\\S+="\\w+"| disabled=""/g, "");
  const before = html();
  window.answered = new Promise((done) => addEventListener("click", ({ timeStamp }) => {
    const look = () => {
      if (document.querySelector('[aria-busy="true"]') || html() === before) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => done(performance.now() - timeStamp)));
    };
    const observer = new MutationObserver(look);
    observer.observe(document, { childList: true, subtree: true, attributeFilter: ["aria-busy"] });
  }, { once: true, capture: true }));
  window.longest = 0;
};
new PerformanceObserver((tasks) => {
  for (const { duration } of tasks.getEntries()) window.longest = Math.max(window.longest, duration);
}).observe({ type: "longtask" });`;

export interface Tap {
  readonly ms: number;
  /** The page's longest task from the tap to the next. The browser tells only of those over 50 ms. */
  readonly longest: number;
}

async function tap(page: Page, button: Locator, part: string): Promise<Tap> {
  await button.scrollIntoViewIfNeeded();
  const { x = 0, y = 0, width = 0, height = 0 } = (await button.boundingBox()) ?? {};
  await page.evaluate(`watch(${JSON.stringify(part)})`);
  // Playwright's own checks before a click would count among the page's tasks.
  await page.mouse.click(x + width / 2, y + height / 2);
  const ms = await page.evaluate<number>("window.answered");
  await page.waitForTimeout(PAUSE);
  return { ms, longest: await page.evaluate<number>("window.longest") };
}

/** From the Roll screen. Each trap is run for up to three steps, by taking the first thing that is offered. */
export async function timeTaps(page: Page): Promise<{ rerolls: Tap[]; steps: Tap[] }> {
  const inBar = (name: string): Locator => page.locator(".bar button", { hasText: name });
  const offer = page.locator(".offers > li > button").first();
  const [rerolls, steps]: [Tap[], Tap[]] = [[], []];
  await page.evaluate(WATCH);
  await page.locator(".verdict").waitFor();
  await page.waitForTimeout(PAUSE);
  while (rerolls.length < TAPS) rerolls.push(await tap(page, inBar("Reroll"), ".card"));
  while (steps.length < TAPS) {
    await inBar("Run").click();
    await offer.waitFor();
    await page.waitForTimeout(PAUSE);
    for (let step = 0; step < 3 && steps.length < TAPS && (await offer.count()) > 0; step++)
      steps.push(await tap(page, offer, "main"));
    await page.goBack();
    await tap(page, inBar("Reroll"), ".card");
  }
  return { rerolls, steps };
}
