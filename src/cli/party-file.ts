import { loadSystem, type Party, SYSTEM_IDS, type System } from "../api/index.ts";
import { InputError, locating, quote, suggest } from "../common/errors.ts";
import { listed } from "../common/words.ts";
import { formats } from "./files.ts";

/** `guessed` says that nothing named the system, so that the likeliest cause of any problem is the guess. */
export async function partyIn(
  system: System,
  { name, text }: { name: string; text: string },
  guessed: boolean,
): Promise<Party> {
  const { readParty, systemOf } = await formats();
  const declared = systemOf(text, name);
  if (declared !== undefined && !SYSTEM_IDS.includes(declared)) {
    const unknown = { cause: `${quote(declared)} is not a system's id.`, fix: suggest(declared, SYSTEM_IDS) };
    return locating(
      ({ code }) => (code === "other-system" ? unknown : {}),
      () => readParty(system, text, name),
    );
  }
  const readAs = (one: System): Party | InputError => {
    try {
      return readParty(one, text, name);
    } catch (error) {
      if (error instanceof InputError) return error;
      throw error;
    }
  };
  const party = readAs(system);
  if (!(party instanceof InputError)) return party;
  const systems = guessed ? await Promise.all(SYSTEM_IDS.map(loadSystem)) : [];
  const fitting = systems.filter((one) => !(readAs(one) instanceof InputError)).map(({ id }) => id);
  if (fitting.length === 0) throw party;
  const cause = `This party names no system. It does not fit ${system.id}, but it fits ${listed(fitting)}.`;
  const fix = `Add --system ${fitting.length > 1 ? "and one of those" : fitting[0]}, or --system ${system.id} to see what does not fit.`;
  throw new InputError([{ code: "other-system", place: name, cause, fix }]);
}
