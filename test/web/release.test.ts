import { expect, test } from "vitest";
import { backUp, press, restore, sees, settled, useApp } from "./browser.ts";
import { BACKUP, LINKS, RECORDS } from "./stored.ts";

const app = useApp();

const ofKind = (kind) => RECORDS.filter((record) => record.kind === kind);
const byId = (records) => Object.fromEntries(records.map((record) => [record.id, record]));

/** A visitor whose browser holds these records, in a database of this version. */
async function holding(records, version = 1) {
  const page = await app.visit("phone", "icon.svg");
  await page.evaluate(
    ([records, version]) =>
      new Promise((done) => {
        const request = indexedDB.open("trapwright", version);
        request.onupgradeneeded = () => {
          const store = request.result.createObjectStore("kept", { keyPath: "id" });
          for (const record of records) store.put(record);
          request.result.createObjectStore("cache");
        };
        request.onsuccess = () => done(request.result.close());
      }),
    [records, version],
  );
  await page.goto(`${app.url}#/kept`);
  return page;
}

const heldBy = (page) =>
  page.evaluate(
    () =>
      new Promise((done) => {
        indexedDB.open("trapwright").onsuccess = ({ target: { result: database } }) => {
          database.transaction("kept").objectStore("kept").getAll().onsuccess = ({ target }) => done(target.result);
        };
      }),
  );

async function expectAllToOpen(page) {
  const open = async (address, ...texts) => {
    await page.goto(`${app.url}#/${address}`);
    for (const text of texts) await sees(page, text);
    await settled(page);
    expect(await page.getByRole("alert").allInnerTexts()).toEqual([]);
  };
  for (const { id, data } of ofKind("party")) {
    await open(`party?id=${id}`, data.wounds ? "12/21 Stamina" : "Marching order");
    await expect.poll(() => page.getByLabel("Party name").inputValue()).toBe(data.name);
    expect(await page.getByLabel("Name of member 1").inputValue()).toBe("Zoë");
  }
  for (const { id, data } of ofKind("game")) {
    await open(`run?id=${id}`, data.name, "Zoë");
    // The shot hit for 9, of 21 Stamina.
    if (data.name === "Laser Blast Trap") await sees(page, /^12\/21.Stamina/);
    await page.getByLabel("Damage", { exact: true }).fill("1");
    await press(page, "Do it");
    await sees(page, /^Zoë takes (1|no) damage/);
    await open(`players?id=${id}`, data.told[0].text);
  }
  await open(`trap?saved=${ofKind("trap")[0].id}`, "Collapsing Roof");
  await open("tonight", "Friday", ...ofKind("list")[0].data.items.map(({ trap }) => trap.name));
  expect(await page.getByLabel("Note on Collapsing Roof").inputValue()).toBe("Under the third arch");
  expect(await page.getByRole("checkbox").last().isChecked()).toBe(true);
  await open(`maps?id=${ofKind("dungeon")[0].id}&trap=1`, /found, armed, pinned/, /Time passed: 1 hour/, "Resume");
  await open(`field?id=${ofKind("field")[0].id}`, "Ambush 1", "Mook 2");
  await open("workshop", "Moon Dart ☾", "New Table", "unfinished");
  await page.getByRole("link", { name: /^Shard Burst/ }).click();
  await sees(page, "Kept as a draft");
  expect(await page.getByLabel("Amount").first().inputValue()).toBe("lots");
  await open("party", "House rules (1 changed)");
  expect(await page.locator("html").getAttribute("data-theme")).toBe("dark");
  for (const { address } of ofKind("recent")[0].data.rolls) await open(address.slice(2), / for .*\(levels? \d/);
}

test("the examples hold every kind of thing, and each says its version", () => {
  const kinds = ["dungeon", "field", "game", "list", "pack", "party", "preferences", "recent", "trap"];
  expect([...new Set(RECORDS.map(({ kind }) => kind))].sort()).toEqual(kinds);
  const { version, keepsakes } = JSON.parse(BACKUP);
  expect(byId(keepsakes)).toEqual(byId(RECORDS));
  const versions = [version, ...RECORDS.map((one) => one.version), ...LINKS.map(({ link }) => parseInt(link, 10))];
  expect(new Set(versions)).toEqual(new Set([1]));
});

test("every stored link opens, and one from a newer version is refused", async () => {
  const page = await app.visit("phone", "#/kept");
  for (const { address, content } of LINKS) {
    await page.goto(app.url + address.replace("link=1.", "link=99."));
    await sees(page, /This link was made by a newer Trapwright/);
    await page.goto(app.url + address);
    await sees(page, content.clue ?? content.trap.clue);
    if (content.trap) expect(await page.locator("h1").innerText()).toBe(content.trap.name);
  }
});

test("all that the first release stored in a browser opens, and its games go on", async () => {
  await expectAllToOpen(await holding(RECORDS));
}, 240_000);

test("the stored backup is restored whole", async () => {
  const page = await app.visit("phone", "#/kept");
  await restore(page, BACKUP);
  await sees(page, `Restored ${RECORDS.length - 2} items`);
  const again = JSON.parse(await backUp(page));
  expect(again.version).toBeGreaterThanOrEqual(1);
  // Preferences and recent rolls are merged with the device's own, so only they get a new date.
  const expected = RECORDS.map((record) =>
    record.id === record.kind ? { ...record, updated: expect.any(Number) } : record,
  );
  expect(byId(again.keepsakes)).toMatchObject(byId(expected));
});

test("a backup is refused whole if it, or one thing in it, is from a newer version", async () => {
  const [own] = ofKind("trap");
  const page = await holding([own]);
  const backup = JSON.parse(BACKUP);
  await restore(page, JSON.stringify({ ...backup, version: 99 }));
  await sees(page, /This backup was made by a newer Trapwright/);
  backup.keepsakes.at(-1).version = 99;
  await restore(page, JSON.stringify(backup));
  await sees(page, /This saved item was made by a newer Trapwright/);
  expect(await heldBy(page)).toEqual([own]);
});

test.each([
  ["records", RECORDS.map((record) => ({ ...record, version: 99 })), 1],
  ["a database", RECORDS, 99],
])("%s from a newer version: the GM is told, and nothing is written over", async (_what, records, version) => {
  const page = await holding(records, version);
  await sees(page, /from a newer Trapwright/);
  // These three would write to the records of the preferences, the recent rolls and the first list.
  await page.getByLabel("Look").selectOption("light");
  await page.getByRole("link", { name: "Roll", exact: true }).click();
  await press(page, "Add to list");
  await sees(page, /^Added to/);
  expect(byId(await heldBy(page))).toMatchObject(byId(records));
});

test("an open tab lets a newer version upgrade the storage", async () => {
  const page = await holding(RECORDS);
  await sees(page, "Collapsing Roof");
  await page.evaluate(
    () => new Promise((done) => Object.assign(indexedDB.open("trapwright", 99), { onsuccess: () => done(0) })),
  );
  await sees(page, /A newer Trapwright is open in another tab/);
  expect(byId(await heldBy(page))).toEqual(byId(RECORDS));
});
