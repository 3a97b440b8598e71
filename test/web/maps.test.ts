import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { expectAccessible, expectAccessibleInBoth, press, sees, settled, useApp } from "./browser.ts";

const app = useApp();
const marker = (page, number) => page.locator(`[data-trap="${number}"]`);

/** The point of the board that is this share of the way across and down the map. */
async function pointOnBoard(page, across, down) {
  const [board, map] = [
    await page.locator(".board > svg").boundingBox(),
    await page.locator(".board image").boundingBox(),
  ];
  return { x: map.x - board.x + map.width * across, y: map.y - board.y + map.height * down };
}

test("a trap of the example is run in place, and the map remembers", async () => {
  const page = await app.visit("phone", "#/maps");
  await press(page, "Try the example");
  await marker(page, 1).click();
  await page.getByRole("article", { name: "The card of T1" }).waitFor();
  await sees(page, "Anyone dies");
  await expectAccessibleInBoth(page);
  await press(page, "Run");
  await sees(page, "armed, not found");
  // Whichever trap was rolled, the GM can say that it was found.
  await page.evaluate(() => {
    for (const fold of document.querySelectorAll("details")) fold.open = true;
  });
  await press(page, /found/i);
  await sees(page, "armed, found");
  await page.getByRole("link", { name: "Back to the map" }).click();
  await page.locator('[data-trap="1"][aria-label$="found, armed"]').waitFor();
  await press(page, "+1 hour");
  await sees(page, "Time passed: 1 hour");
  await sees(page, /Budget: 25% of the party's hit points/);
  await page.getByLabel("Hit points that the map costs").fill("10");
  await press(page, "Stock to this budget");
  await sees(page, /Budget: 10% of the party's hit points/);
});

test("a map's windows are assumed, the key says so, and the GM can have them read as doors", async () => {
  const corners = [
    [1, 1],
    [7, 1],
    [7, 7],
    [1, 7],
    [1, 1],
  ].map(([x, y]) => ({ x, y }));
  const portals = [{ bounds: [3, 3.75].map((x) => ({ x, y: 1 })), closed: true }];
  const text = JSON.stringify({ resolution: { map_size: { x: 8, y: 8 } }, line_of_sight: [corners], portals });
  const file = { name: "study.dd2vtt", mimeType: "text/plain", buffer: Buffer.from(text) };
  const page = await app.visit("phone", "#/maps");
  await page.locator("input[type=file]").setInputFiles(file);
  await sees(page, "Taken for windows: 1 opening");
  await page.getByRole("link", { name: "All maps" }).click();
  await page.getByText("Windows, gaps and walls").click();
  await page.getByRole("combobox", { name: "Windows" }).selectOption("none");
  await sees(page, "Changed from by-shape");
  await page.locator("input[type=file]").setInputFiles(file);
  await sees(page, "1 room and 1 door");
});

test("a paper map is stocked, a trap is added, dragged and pinned, and a bad file is refused", async () => {
  const page = await app.visit("desktop", "#/maps");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "cut.json", mimeType: "text/plain", buffer: Buffer.from('{"rects":[') });
  await sees(page, /cut short.*Watabou/);
  await page.getByText("Density and theme").click();
  await page.getByText("Trap exactly one in N").click();
  await page.getByText("My map is on paper").click();
  await page.getByLabel("Your room key").fill("1 <u>Hall</u>: door to 2\n2 Cellar: stairs");
  await press(page, "Stock these rooms");
  await press(page, "Add a trap");
  await page.getByLabel("Trap", { exact: true }).fill("pit");
  await page.getByLabel("Place", { exact: true }).fill("1");
  await press(page, "Add it there");
  await sees(page, "Room 1 (<u>Hall</u>)");
  const from = await marker(page, 1).boundingBox();
  const map = await page.locator(".board image").boundingBox();
  await page.mouse.move(from.x + from.width / 2, from.y + from.height / 2);
  await page.mouse.down();
  await page.mouse.move(map.x + map.width * 0.75, map.y + map.height * 0.6, { steps: 4 });
  await page.mouse.up();
  await sees(page, "Room 2 (Cellar)");
  await press(page, "T1 trigger");
  const squares = page.getByLabel("Trigger: corner and size");
  await squares.fill("10,2,1x1");
  await squares.blur();
  const box = (words) => page.getByRole("button", { name: `T1's trigger, ${words}.` });
  await box("1 by 1 at 10,2").press("Shift+ArrowDown");
  await expect.poll(() => squares.inputValue()).toBe("10,2,1x2");
  const edge = await page.locator(".square-box .edge").boundingBox();
  await page.mouse.move(edge.x + edge.width / 2, edge.y + edge.height / 2);
  await page.mouse.down();
  await page.mouse.move(edge.x + edge.width * 2.5, edge.y + edge.height / 2, { steps: 3 });
  await page.mouse.up();
  await expect.poll(() => squares.inputValue()).toBe("12,2,1x2");
  await page.getByRole("button", { name: "Undo" }).first().click();
  await box("1 by 2 at 10,2").waitFor();
  await press(page, "Tap a route");
  for (const [across, stops] of [
    [0.2, "Route: 1."],
    [0.85, "Route: 1 to 2."],
  ]) {
    await page.locator(".board > svg").click({ position: await pointOnBoard(page, across, 0.4) });
    await sees(page, stops);
  }
  await page.locator(".board .route path").waitFor({ state: "attached" });
  await press(page, "Locks");
  await page.getByLabel("Door or chest").selectOption("door-1");
  await press(page, "barred");
  await page.getByRole("button", { name: "barred", pressed: true }).waitFor();
  await page.getByText("Name and entrance").click();
  await page.getByLabel("Name of the map").fill("The Low Crypt");
  await page.getByLabel("Name of the map").blur();
  await press(page, "Pin");
  await sees(page, "armed, pinned");
  await settled(page);
  await page.reload();
  await page.getByRole("heading", { name: "The Low Crypt" }).waitFor();
  await page.getByText("Rooms, locks and notes").click();
  await sees(page, /door between.*Barred/);
  await sees(page, "armed, pinned");
  expect(await page.getByRole("button", { name: "Reroll", exact: true }).isDisabled()).toBe(true);
});

const middle = async (thing) => {
  const { x, y, width, height } = await thing.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
};

/** Two bare rooms, with T1 in the first, and the whole board in sight. */
async function twoRooms(size, lookAtForm?) {
  const page = await app.visit(size, "#/maps");
  await page.getByText("What no book says").click();
  await page.getByLabel("Deathtrap").fill("60");
  await page.getByLabel("Deathtrap").blur();
  await page.getByLabel("Vault locks").selectOption("no");
  await lookAtForm?.(page);
  await page.getByText("Density and theme").click();
  await page.getByText("Trap exactly one in N").click();
  await press(page, "Set a budget instead");
  await page.getByRole("slider", { name: "Hit points that the map costs" }).waitFor();
  await page.getByText("Trap exactly one in N").click();
  await page.getByLabel("Density").selectOption("normal");
  await page.getByText("My map is on paper").click();
  await page.getByLabel("Your room key").fill("1 Hall: door to 2\n2 Crypt");
  await press(page, "Stock these rooms");
  await sees(page, /locked only if the map says so.*at least 60%/);
  await press(page, "Add a trap");
  await page.getByLabel("Trap", { exact: true }).fill("pit");
  await page.getByLabel("Place", { exact: true }).fill("1");
  await press(page, "Add it there");
  await sees(page, "Room 1 (Hall)");
  await settled(page);
  await page.locator(".board").evaluate((board) => board.scrollIntoView({ block: "center" }));
  const picture = page.locator(".board image");
  const fitted = await picture.boundingBox();
  /** Waits until the picture is so many times its first width. */
  const scaled = (times) =>
    expect.poll(async () => (await picture.boundingBox()).width / fitted.width).toBeCloseTo(times, 1);
  return { page, picture, fitted, scaled };
}

test("the mouse and the keys pan and zoom, and a marker dropped off the floor goes back", async () => {
  const { page, picture, fitted, scaled } = await twoRooms("desktop", expectAccessible);
  const drag = async (from, dx, dy) => {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(from.x + dx, from.y + dy, { steps: 4 });
    await page.mouse.up();
  };
  const at = async ({ x, y }) => {
    const now = await middle(marker(page, 1));
    return Math.hypot(now.x - x, now.y - y);
  };
  const start = await middle(marker(page, 1));
  await drag(await middle(picture), 60, 40);
  const panned = { x: start.x + 60, y: start.y + 40 };
  await expect.poll(() => at(panned)).toBeLessThan(2);
  await page.mouse.move(panned.x, panned.y);
  await page.mouse.wheel(0, -500 * Math.LN2);
  await scaled(2);
  expect(await at(panned)).toBeLessThan(3);
  await press(page, "Zoom out");
  await scaled(2 / 1.5);
  await press(page, "Fit");
  await scaled(1);
  const home = await middle(marker(page, 1));
  await drag(home, 0, -fitted.height * 0.6);
  await sees(page, "There is no floor there.");
  await expect.poll(() => at(home)).toBeLessThan(2);
  await page.getByRole("group", { name: /The map/ }).press("ArrowRight");
  await expect.poll(async () => (await middle(marker(page, 1))).x).toBeLessThan(home.x - 20);
});

test("fingers drag a marker, pan and pinch", async () => {
  const { page, picture, fitted, scaled } = await twoRooms("phone", expectAccessible);
  const screen = await page.context().newCDPSession(page);
  const swipe = async (...strokes) => {
    for (const share of [0, 0.5, 1]) {
      const touchPoints = strokes.map(([{ x, y }, dx], id) => ({ id, x: x + dx * share, y }));
      await screen.send("Input.dispatchTouchEvent", { type: share ? "touchMove" : "touchStart", touchPoints });
    }
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  await swipe([await middle(marker(page, 1)), fitted.width / 2]);
  await sees(page, "Room 2 (Crypt)");
  await settled(page);
  await swipe([await middle(picture), -40]);
  await expect.poll(async () => (await picture.boundingBox()).x).toBeCloseTo(fitted.x - 40, 0);
  const { x, y } = await middle(picture);
  await swipe([{ x: x - 30, y }, -30], [{ x: x + 30, y }, 30]);
  await scaled(2);
  await press(page, "Fit");
  // A tap on bare floor lets the trap go, and a swipe from its marker then pans.
  await page.touchscreen.tap(fitted.x + 10, fitted.y + 10);
  await page.getByRole("article").waitFor({ state: "detached" });
  await swipe([await middle(marker(page, 1)), -fitted.width / 2]);
  await expect.poll(async () => (await picture.boundingBox()).x).toBeCloseTo(fitted.x - fitted.width / 2, 0);
});

test("a map that the dice left bare is stocked again more densely, and exported for the players", async () => {
  const page = await app.visit("phone", "#/maps");
  await page.getByText("Density and theme").click();
  await page.getByText("Trap exactly one in N").click();
  await page.getByText("My map is on paper").click();
  await page.getByLabel("Your room key").fill("1 Hall: door to 2\n2 Crypt");
  await press(page, "Stock these rooms");
  await press(page, "Roll again, twice as dense");
  await sees(page, "2 times the rule's rates");
  await page.getByLabel("Density").selectOption("gauntlet");
  await sees(page, "4 times the rule's rates");
  await press(page, "Export");
  await page.getByLabel("Format").selectOption("Foundry scene");
  const [zip] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: /^Download .*\.zip$/ }).click(),
  ]);
  const zipped = Object.keys(unzipSync(readFileSync(await zip.path()))).map((name) => name.replace(/^[^.]*/, ""));
  expect(zipped).toEqual([".scene.json", ".journal.json", ".png", ".how-to-import.txt"]);
  await page.getByLabel("Format").selectOption("SVG map");
  await page.getByLabel("For players").check();
  await expect.poll(() => page.getByLabel(/^The start of/).inputValue(), { timeout: 20_000 }).toMatch(/<svg/);
});

test("a room key shows what is understood as it is typed, and is corrected without losing a trap", async () => {
  const { page } = await twoRooms("phone");
  await page.getByText("Correct the room key").click();
  const key = page.getByLabel("Your room key");
  expect(await key.inputValue()).toBe("1 Hall: door to 2\n2 Crypt");
  await key.fill("2 Crypt\n3 Well: two doors (one locked)");
  await sees(page, "3 Well: locked door; door");
  await press(page, "Stock the corrected key");
  await sees(page, /no longer has room 1 \(Hall\), where T1 is/);
  await key.fill("1 Hall: door to 2\n2 Crypt\n3 Well: The desk is locked.");
  await sees(page, /Check room 3,/);
  expect(await page.locator(".to-check").innerText()).toMatch(/Check 3 Well.*Not read: "The desk is locked."/s);
  await sees(page, /Nothing leads to room 3/);
  await expectAccessible(page);
  await press(page, "Stock the corrected key");
  await sees(page, /in 3 rooms/);
  await settled(page);
  await page.reload();
  await sees(page, /in 3 rooms/);
  await marker(page, 1).waitFor();
});
