import { loadSystem, SYSTEM_IDS } from "../../api/index.ts";
import { refuse, wholeNumber } from "../../common/errors.ts";
import { convert } from "../../workshop/convert/convert.ts";
import { comparison, partiesCompared } from "../../workshop/tune/comparison.ts";
import { checkOut, type OutFlags } from "../out.ts";
import { MARGIN } from "../render/card.ts";
import { hanging, wrapped } from "../render/text.ts";
import { deliver, sideBySide } from "../reworked.ts";
import { type Flags, flagged, settingFor, trapSetting } from "../setting.ts";

export async function convertCommand(wanted = "", flags: Flags & OutFlags & { to?: string } = {}): Promise<void> {
  const { party: file, rule, set, pack } = flags;
  if (flags.to === undefined) {
    refuse("bad-flags", "There is no system to convert it to.", `Add --to, with one of ${SYSTEM_IDS.join(", ")}.`);
  }
  const to = await loadSystem(flags.to);
  checkOut(flags);
  const { system: from, trap } = await trapSetting(wanted, {
    set,
    pack,
    with: flags.with,
    system: flags.system,
    trap: flags.trap,
  });
  const { party, rules } = await settingFor(to.id, { party: file, rule });
  const highest = Math.min(from.characters.maxLevel, to.characters.maxLevel);
  const level =
    flags.level === undefined
      ? undefined
      : flagged("--level", () => wholeNumber("The party's level", flags.level, 1, highest));
  const result = convert(from, trap, to, { level, party, rules });
  const against = party
    ? `the default ${from.name} party of level ${result.level}, and your party`
    : `the two default parties of level ${result.level}`;
  const report = [
    ...wrapped(`The danger is ${result.matched ? "matched" : "not quite matched"}, measured against ${against}.`),
    ...wrapped(partiesCompared(result.before, result.after)),
    ...sideBySide(comparison(result.before, result.after), ["Reacting", from.name, to.name]),
    "",
    ...hanging("Lost", MARGIN, result.lost.length > 0 ? result.lost : ["Nothing."]),
  ];
  await deliver(to, result, report, flags);
}
