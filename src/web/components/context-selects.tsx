import type { JSX } from "preact";
import type { AppContext } from "../storage/preferences.ts";
import { prefer } from "../storage/preferences.ts";
import { all } from "../storage/store.ts";
import { Select } from "./controls.tsx";

const LEVELS = Array.from({ length: 20 }, (_, index) => [`level-${index + 1}`, `Level ${index + 1} party`] as const);

export function SystemSelect({ system, onPick }: { system: string; onPick?(system: string): void }): JSX.Element {
  const pick = (picked: string): void => {
    prefer(() => ({ system: picked }));
    onPick?.(picked);
  };
  return <Select quiet label="System" value={system} options={Object.entries(SYSTEM_NAMES)} onPick={pick} />;
}

/** One of the GM's parties, or the default one of a level. The choice is remembered. */
export function PartySelect({ context, onPick }: { context: AppContext; onPick?(): void }): JSX.Element {
  const { system, level, partyId } = context;
  const own = all("party")
    .filter(({ data }) => data.system === system)
    .map(({ id, data }) => [id, data.name] as const);
  const pick = (picked: string): void => {
    const usual = /^level-(\d+)$/.exec(picked)?.[1];
    prefer(({ parties }) => ({
      parties: { ...parties, [system]: usual ? "" : picked },
      ...(usual && { level: Number(usual) }),
    }));
    onPick?.();
  };
  return <Select quiet label="Party" value={partyId ?? `level-${level}`} options={[...own, ...LEVELS]} onPick={pick} />;
}
