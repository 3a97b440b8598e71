import { FITTINGS, type Flag, FORCE, PACK, PARTY, RULE, SITUATION, type Spec } from "../spec.ts";

const OUT: Flag = ["--out <file>", "write the new trap here, as .yaml or .json; - prints it"];

export const tuning: readonly Spec[] = [
  {
    usage: "tune <trap...>",
    about: "adjust a trap to a risk; with only a party or a level, rescale it to suit them",
    flags: [
      ["--down <chance>", "the chance that anyone goes down, such as 25%"],
      ["--dead <chance>", "the chance that anyone dies, at once or in spite of first aid"],
      ["--hurt <share>", "the share of their hit points that whoever sets it off loses"],
      ["--from-level <n>", "in rescaling, the party level that it was made for (default: by its rating)"],
      ...PARTY,
      ...SITUATION,
      ...FITTINGS,
      RULE,
      OUT,
      FORCE,
    ],
    examples: [
      '"laser blast" --party crew.yaml --down 25%',
      "oldskull/bolt-trap --level 4 --hurt 50% --out bolt.yaml",
      '"trash compactor" --level 12',
    ],
    run: async (trap, flags) => (await import("../commands/tune.ts")).tuneCommand(trap, flags),
  },
  {
    usage: "convert <trap...>",
    about: "the same trap, as dangerous, in another system",
    flags: [
      ["--to <system>", "the system to convert it to"],
      ["--system <system>", "the system that it is in now, where its name does not say"],
      ["--level <n>", "match the danger to parties of this level (default: one that suits the trap)"],
      ["--party <file>", "your party in the new system, in place of its default one"],
      PACK,
      ...FITTINGS,
      RULE,
      OUT,
      FORCE,
    ],
    examples: ["oldskull/bolt-trap --to starfinder --level 3", '"trash compactor" --to oldskull --out compactor.yaml'],
    run: async (trap, flags) => (await import("../commands/convert.ts")).convertCommand(trap, flags),
  },
];
