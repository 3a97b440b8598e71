import { counted } from "../../../../common/words.ts";
import type { Effects } from "../../../../model/effects.ts";
import { condition, damage } from "../../blocks.ts";
import { attackBase } from "../../classes.ts";
import type { BuildRequest } from "../../design.ts";
import { asCleric, resist, touch, wall } from "./casting.ts";
import { DISEASE, DISEASE_COURSE, withDisease } from "./disease.ts";
import type { Casting, Spell, SpellKind } from "./spell.ts";

const wounding =
  (dice: string): Spell["cast"] =>
  (caster, { rules }) => ({
    ...touch(caster, rules, damage(dice)),
    gist: [`Whoever set it off takes ${dice} damage, with no save.`],
  });

const harm = (caster: number, { rules }: BuildRequest): Casting =>
  withDisease(
    {
      ...touch(caster, rules, resist([damage("victim.hp - 1d4"), ...DISEASE])),
      gist: ["Whoever set it off saves vs. spells, or is left with 1d4 hp and catches a disease.", DISEASE_COURSE],
    },
    rules,
  );

function hammer(caster: number): Casting {
  const release: Effects = [{ kind: "targets", who: "party", effects: [{ kind: "recover", name: "hounded" }] }];
  const hound = condition("hounded");
  const blow = asCleric("hammer", caster, [damage("1d6")]);
  return {
    gist: [
      `For ${counted(caster, "round")}, starting now, the hammer attacks whoever set it off, with THAC0 ${attackBase("cleric", caster)}, for 1d6 damage.`,
    ],
    gistAfter: ["A friend can step in, and draw its blows."],
    conditions: { hounded: { about: "the hammer follows them" } },
    responses: [
      { label: "step in and draw its blows", goal: "spread", condition: "hounded", success: [...release, hound] },
    ],
    effects: [
      hound,
      {
        kind: "rounds",
        count: caster,
        now: true,
        after: release,
        each: [{ kind: "targets", who: "party", where: "victim.hounded", effects: [blow] }],
      },
    ],
  };
}

// biome-ignore format: a few lines to a spell
export const wounds: SpellKind = {
  reveal: "A holy symbol hangs upside down behind a loose tile, in a ring of black sigils.",
  warning: "A pilgrim lies here cut to the bone, in a robe without a single tear.",
  workarounds: ["Let a rat on a string take the first blow, or wear the robes and sign of the cult that set it."],
  spells: [
    { ref: 255, name: "Blade Barrier", list: "cleric", level: 6, caster: 11,
      clue: "Fine scratches sweep around the floor in circles, among shreds of cloth.",
      description: "A ring of whirling knives screams into being.",
      cast: (caster, { rules }) => ({ ...wall(3 * caster, [damage("8d8")], rules),
        gist: [`Whoever set it off takes 8d8 damage, with no save. The knives then bar the way for ${3 * caster} rounds.`] }) },
    { ref: 259, name: "Cause Critical Wounds", list: "cleric", level: 5, caster: 9, cast: wounding("3d8+3"),
      clue: "A fresco shows a saint laying on hands. The sick in it are trying to crawl away.",
      description: "Something presses on your chest, and ribs crack under it." },
    { ref: 262, name: "Cause Light Wounds", list: "cleric", level: 1, caster: 1, cast: wounding("1d8"),
      clue: "A few brown drops lead away from here, and a strip of bandage.",
      description: "A cold finger draws along your skin, and it opens." },
    { ref: 263, name: "Cause Serious Wounds", list: "cleric", level: 4, caster: 7, cast: wounding("2d8+1"),
      clue: "A handprint in old rust marks the stone. Your scars itch.",
      description: "An unseen hand grips you, and old wounds tear open." },
    { ref: 286, name: "Harm", list: "cleric", level: 6, caster: 11, cast: harm,
      clue: "A drag mark leads off from here, made by someone with barely the strength to crawl.",
      description: "A gray hand closes on your heart, and wrings it." },
    { ref: 313, name: "Spiritual Hammer", list: "cleric", level: 2, caster: 3, cast: hammer,
      clue: "A stone priest stands with one fist raised, gripping nothing.",
      description: "A hammer of pale light forms in the air, and swings." },
  ],
};
