import { findTrap, type Trap } from "../../api/index.ts";
import { quote, refuse } from "../../common/errors.ts";
import { type Dungeon, trapNumbered } from "../../dungeon/dungeon.ts";
import { addTrap, moveTrap, pinTrap, removeTrap, rerollTrap, signTrap } from "../../dungeon/edit.ts";
import { markTrap, passTime, roundsIn } from "../../dungeon/play-state.ts";
import { restock } from "../../dungeon/stock.ts";
import { readDungeon } from "../../files/dungeon.ts";
import { formats, isFile, readText } from "../files.ts";
import { readMapText } from "../map-file.ts";
import { checkOutputs, present, type Showing, withProgress } from "../render/dungeon.ts";
import { type Flags, flagged, itemsIn, seedOf, settingFor } from "../setting.ts";

type DungeonFlags = Flags &
  Showing &
  Readonly<Partial<Record<"reroll" | "pin" | "unpin" | "remove", string>>> &
  Readonly<Partial<Record<"move" | "sign" | "mark" | "add" | "wait", readonly string[]>>>;

function split(text: string): [string, string | undefined] {
  const cut = text.indexOf("=");
  return cut < 0 ? [text, undefined] : [text.slice(0, cut), text.slice(cut + 1)];
}

export async function dungeonCommand(file: string, flags: DungeonFlags): Promise<void> {
  checkOutputs(flags);
  const opened = await readDungeon(await readMapText(file), file);
  const setting = await settingFor(opened.system.id, flags);
  const { system } = setting;
  let { dungeon } = opened;
  const touched: number[] = [];
  const change = (flag: string, work: () => Dungeon): void => {
    dungeon = flagged(`--${flag}`, work);
  };
  const each = (
    flag: string,
    items: readonly string[] = [],
    work: (number: number, value: string) => Dungeon,
    valued = false,
  ): void => {
    for (const item of items) {
      change(flag, () => {
        const [typed, value] = split(item);
        if (valued && value === undefined)
          refuse("bad-value", `${quote(item)} has no value.`, `Write it as ${typed}=value.`);
        const { number } = trapNumbered(dungeon, typed);
        touched.push(number);
        return work(number, value ?? "");
      });
    }
  };
  const { reroll, add = [], wait } = flags;
  each("unpin", itemsIn(flags.unpin), (number) => pinTrap(dungeon, number, false));
  if (reroll !== "all") each("reroll", itemsIn(reroll), (number) => rerollTrap(system, dungeon, number));
  each("move", flags.move, (number, to) => moveTrap(system, dungeon, number, to), true);
  each("remove", itemsIn(flags.remove), (number) => removeTrap(dungeon, number));
  for (const item of add) {
    const [place, name] = split(item);
    const trap = name ? await trapFor(name) : undefined;
    change("add", () => addTrap(system, dungeon, place, trap));
    touched.push(dungeon.traps.at(-1)?.number as number);
  }
  each("sign", flags.sign, (number, words) => signTrap(dungeon, number, words), true);
  each("pin", itemsIn(flags.pin), (number) => pinTrap(dungeon, number));
  each("mark", flags.mark, (number, mark) => markTrap(system, dungeon, number, mark), true);
  if (reroll === "all")
    change("reroll", () => withProgress("Stocking", (progress) => restock(system, dungeon, seedOf(flags), progress)));
  for (const span of wait ?? []) change("wait", () => passTime(dungeon, roundsIn(system, span)));

  const changed = dungeon !== opened.dungeon;
  if (changed && file === "-" && !flags.out)
    refuse("bad-flags", "Standard input cannot be changed.", "Add --out FILE.");
  const asked = flags.risk || flags.route !== undefined || flags.svg || flags.playerSvg;
  const only = reroll === "all" || wait !== undefined || !(changed || asked) ? undefined : touched;
  const brief = flags.brief || wait !== undefined;
  await present(
    system,
    dungeon,
    { ...flags, brief },
    { save: flags.out ?? (changed ? file : undefined), party: setting.party, only },
  );

  async function trapFor(name: string): Promise<Trap> {
    if (!isFile(name)) return flagged("--add", () => findTrap(system, name, dungeon));
    return (await formats()).readTrap(system, await readText(name), name);
  }
}
