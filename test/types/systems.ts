import { type Character, loadSystem, SYSTEM_IDS, type System, type SystemId } from "trapwright";
import { expectTypeOf } from "vitest";

// An id that is written out must be known.
// @ts-expect-error
await loadSystem("starfindr");
// @ts-expect-error
await loadSystem(Math.random() < 0.5 ? "starfinder" : "dnd5");
// @ts-expect-error
await loadSystem(42);

// A string that is read at run time gives a system of common characters.
declare const typed: string;
declare const branded: string & { readonly brand: "id" };
expectTypeOf(await loadSystem(typed)).toEqualTypeOf<System<Character>>();
expectTypeOf(await loadSystem(branded)).toEqualTypeOf<System>();
expectTypeOf(await loadSystem(process.argv[2] ?? "starfinder")).toEqualTypeOf<System>();
expectTypeOf(await loadSystem(JSON.parse('"ettes"'))).toEqualTypeOf<System>();
expectTypeOf(await Promise.all(SYSTEM_IDS.map(loadSystem))).toEqualTypeOf<System[]>();
SYSTEM_IDS.includes(typed);

// Any typed system is a `System`, and one system is not another.
declare const known: SystemId;
(await loadSystem(known)) satisfies System;
const starfinder = await loadSystem("starfinder");
// @ts-expect-error
(await loadSystem("dnd5e")) satisfies typeof starfinder;
