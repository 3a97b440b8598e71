import type * as core from "trapwright";
import { defaultParty, loadSystem } from "trapwright";
import { expectTypeOf } from "vitest";

const memberOf = <C extends core.Character>(system: core.System<C>) => defaultParty(system, 1).members[0] as C;

// Each id gives its own system's type, which can be imported by name.
expectTypeOf(memberOf(await loadSystem("starfinder"))).toEqualTypeOf<core.StarfinderCharacter>();
expectTypeOf(memberOf(await loadSystem("oldskull"))).toEqualTypeOf<core.OldskullCharacter>();
expectTypeOf(memberOf(await loadSystem("blueholme"))).toEqualTypeOf<core.BlueholmeCharacter>();
expectTypeOf(memberOf(await loadSystem("iron-aether"))).toEqualTypeOf<core.IronAetherCharacter>();
expectTypeOf(memberOf(await loadSystem("ettes"))).toEqualTypeOf<core.EttesCharacter>();
expectTypeOf(memberOf(await loadSystem("dnd5e"))).toEqualTypeOf<core.Dnd5eCharacter>();

// The changelog's steps to upgrade.
export const loadAny = <Id extends string>(id: Id) => loadSystem(id as string);
export let system: core.System = await loadSystem("starfinder");
system = await loadSystem("dnd5e");
