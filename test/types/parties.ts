import * as core from "trapwright";
import { defaultParty, loadSystem, makeParty, type Party, withPacks } from "trapwright";
import * as dungeons from "trapwright/dungeon";
import * as exchange from "trapwright/exchange";
import * as formats from "trapwright/formats";
import { exportPdf } from "trapwright/pdf";
import * as workshop from "trapwright/workshop";
import { expectTypeOf } from "vitest";

declare const text: string;
const system = await loadSystem("starfinder");
const party = makeParty(system, [{ name: "Point", class: "soldier", level: 1 }]);

// A member is a set of fields.
// @ts-expect-error
makeParty(system, [42]);
// @ts-expect-error
makeParty(system, ["Point"]);
// @ts-expect-error
makeParty(system, [null]);
// @ts-expect-error
makeParty(system, { name: "Point", class: "soldier", level: 1 });

// What is only known at run time is checked then.
interface Row {
  Name: string;
  lvl: string;
}
makeParty(system, JSON.parse(text));
makeParty(system, JSON.parse(text) as Record<string, unknown>[]);
makeParty(system, JSON.parse(text) as readonly Row[]);
makeParty(system, party.members);

// Members have their system's own figures, however the party was made.
expectTypeOf(party.members[0]?.hp).toEqualTypeOf<number | undefined>();
expectTypeOf(party.members[0]?.stamina).toEqualTypeOf<number | undefined>();
expectTypeOf(defaultParty(system, 1)).toEqualTypeOf(party);
expectTypeOf(defaultParty(withPacks(system, []), 1)).toEqualTypeOf(party);
expectTypeOf(formats.readParty(system, text, "crew.yaml")).toEqualTypeOf(party);
// @ts-expect-error
party.members[0]?.thac0;
defaultParty(await loadSystem("oldskull"), 1).members[0]?.thac0;

// A system that is chosen at run time has the figures that all share.
const common = defaultParty(await loadSystem(text), 1);
expectTypeOf(common).toEqualTypeOf<Party>();
expectTypeOf(common.members[0]?.hp).toEqualTypeOf<number | undefined>();
// @ts-expect-error
common.members[0]?.stamina;

// Wherever a function takes a system or a party, it takes a typed one.
type Library = typeof core & typeof dungeons & typeof exchange & typeof formats & typeof workshop;
type Typed<T> = T extends core.System
  ? typeof system
  : T extends Party
    ? typeof party
    : T extends { party?: Party }
      ? { [Key in keyof T]: Key extends "party" ? typeof party : T[Key] }
      : T;
type AllTyped<Arguments> = { [Index in keyof Arguments]: Typed<Arguments[Index]> };
type Refusing = {
  [Name in keyof Library]: Library[Name] extends (...taken: infer Arguments) => unknown
    ? AllTyped<Arguments> extends Arguments
      ? never
      : Name
    : never;
}[keyof Library];
expectTypeOf<Refusing>().toBeNever();

declare const fonts: { regular: Uint8Array; bold: Uint8Array };
const trap = core.findTrap(system, "Jolting Console", { party });
core.odds(system, trap, { party });
formats.writeParty(system, party, "crew.yaml");
workshop.convert(system, trap, await loadSystem("dnd5e"));
const dungeon = dungeons.stockDungeon(system, dungeons.mapOfCounts({ rooms: 3 }), { seed: "1", party });
exchange.exportText(system, dungeon, "markdown", { party });
await exportPdf(system, dungeon, { fonts, party });
