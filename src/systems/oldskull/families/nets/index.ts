import { capitalised } from "../../../../common/words.ts";
import { everyoneIn } from "../../blocks.ts";
import { ANYWHERE, type CompendiumEntry, type Family, THE_MONSTERS } from "../../design.ts";
import { beckonings, NOBODY, type Summons } from "../alarms/summons.ts";
import { conditionsOf, forGood, forSomeRounds, onHooks } from "./entrapment.ts";
import { KINDS, type NetKind } from "./kinds.ts";

const LENGTH = { value: 10, min: 10, max: 30, about: "the net's length in feet" };

function net(kind: NetKind, summons: Summons): CompendiumEntry {
  const { name, ref, clue, look, magical } = kind;
  const peaceful = summons === NOBODY;
  return {
    name: `${name}, ${summons.name}`,
    ref,
    level: Math.min(10, kind.level + summons.level),
    options: ["floor-set"],
    ...(!magical && { parameters: { length: LENGTH } }),
    build: ({ rules, options, value }) => {
      const length = magical ? LENGTH.value : value("length");
      const lasting = magical && rules["entrapment-net"] === "holds";
      const usualHold = kind.hooked ? onHooks : forSomeRounds;
      const hold = lasting ? forGood : usualHold;
      const { effects, responses } = hold(kind, peaceful);
      const below = options.has("floor-set");
      return {
        responses,
        conditions: conditionsOf(kind),
        clue,
        reveal: `${below ? "Spread under the litter" : "Furled against the ceiling"} is ${look}.`,
        description: `${capitalised(look)} ${below ? "leaps from the floor and hauls upward" : "drops from above"}.`,
        workarounds: [
          magical
            ? "Learn its command word, and it is yours."
            : "Hug the wall, tie its cords off, or carry a table overhead.",
        ],
        warning: "Manacles are heaped in the corner, and a tally of prisoners covers the wall.",
        notes: {
          Monsters: peaceful
            ? summons.note
            : "Whatever lives nearby comes for the catch at once. In a fight, nobody can lift the net off.",
          ...(!lasting && { Secret: "Do not tell the players how many rounds it will hold them." }),
        },
        gist: [
          `Everyone ${below ? "on" : "under"} the 10' by ${length}' net makes a DEX check (hard), or is caught${lasting ? " until cut out" : ` for ${kind.holds} rounds`}. Whoever is caught saves vs. spells, and is snagged on a success or enmeshed on a failure.`,
          ...(kind.hooked ? ["The hooks deal 1d4 damage each round, or 1d2 to anyone better than AC 5."] : []),
          ...(peaceful ? [] : [`It brings ${THE_MONSTERS}.`]),
        ],
        gistAfter: lasting
          ? ["Cutting someone out takes an attack roll vs. AC -10. Someone with STR 20 can tear out."]
          : [
              `The snagged can work free in a round.${peaceful ? " Someone who was not caught can spend a round peeling the net off everyone." : ""}`,
            ],
        sites: ANYWHERE,
        tags: peaceful ? ["capture"] : ["capture", "monster"],
        ...(magical && { magical, assumes: ["entrapment-net"] }),
        effects: [{ ...everyoneIn(`the 10' by ${length}' net`, ...effects), reach: length - 5 }, ...summons.effects],
      };
    },
  };
}

export const nets: Family = {
  type: "net",
  entries: () => KINDS.flatMap((kind) => [NOBODY, ...beckonings()].map((summons) => net(kind, summons))),
};
