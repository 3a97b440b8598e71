import type { JSX } from "preact";
import type { CheckedMember } from "../../../api/party-form.ts";
import { healed, type MemberWounds, withLeft } from "../../../api/stored-records.ts";
import { Button, NumberInput } from "../controls.tsx";

interface Props {
  readonly who: string;
  readonly wounds?: MemberWounds;
  readonly checked?: CheckedMember;
  /** `done` says what was done, beside Undo. */
  onWounds(done: string, work: (old: MemberWounds) => MemberWounds | undefined): Promise<void>;
}

export const isHurt = (wounds?: MemberWounds): boolean => Boolean(wounds?.lost ?? wounds?.left ?? wounds?.dead);

export function healingText(whom: string, wounds: readonly (MemberWounds | undefined)[]): string {
  const raised = wounds.some((one) => one?.dead) ? " The dead live again." : "";
  const staying = wounds.some((one) => one?.conditions) ? " Conditions stay until you remove them." : "";
  return `Healed ${whom}.${raised}${staying}`;
}

const OUT = {
  dead: "Left out of odds and games.",
  down: "Down, and left out of odds and games until healed.",
  helpless: "Out of action, and left out of odds and games.",
} as const;

/** What a member carries, each with a way to end it. */
export function Afflictions({ who, wounds, checked, onWounds }: Props): JSX.Element | null {
  if (!wounds) return null;
  const { dead, conditions = [] } = wounds;
  const end = (id: string, label: string): Promise<void> =>
    onWounds(`Removed ${label} from ${who}.`, (old) => ({
      ...old,
      conditions: old.conditions?.filter((one) => one.id !== id),
    }));
  const revive = (): Promise<void> => onWounds(`${who} lives again.`, (old) => ({ ...old, dead: false }));
  return (
    <div class="afflictions">
      {dead && <Affliction label="dead" who={who} onRemove={revive} />}
      {conditions.map(({ id, name }) => {
        const { label = name, about } = checked?.conditions?.find((one) => one.id === id) ?? {};
        return <Affliction key={id} {...{ label, about, who }} onRemove={() => end(id, label)} />;
      })}
      <div class="row">
        <span class="small grow">
          {checked?.out ? OUT[checked.out] : isHurt(wounds) && "Odds and games start from what is left."}
        </span>
        {isHurt(wounds) && (
          <Button label={`Heal ${who}`} onPress={() => onWounds(healingText(who, [wounds]), healed)}>
            Heal
          </Button>
        )}
      </div>
    </div>
  );
}

function Affliction(props: { label: string; about?: string; who: string; onRemove(): Promise<void> }): JSX.Element {
  const { label, about, who, onRemove } = props;
  return (
    <div class="row">
      <span class="small grow">
        <strong>{label}</strong>
        {about && `: ${about}`}
      </span>
      <Button kind="plain" icon="close" label={`Remove ${label} from ${who}`} onPress={onRemove} />
    </div>
  );
}

export function GaugesLeft({ who, checked, onWounds }: Props): JSX.Element {
  return (
    <div class="grid figures-form">
      {checked?.gauges?.map((gauge) => {
        const { id, name, left, max } = gauge;
        const set = (typed: number): unknown =>
          typed === left || onWounds(`${who} has ${typed} ${name} left.`, (old) => withLeft(old, gauge, typed));
        return (
          <NumberInput
            key={id}
            label={`${name} left`}
            {...{ value: left, min: 0, max, fractions: checked.halves }}
            onDone={set}
          />
        );
      })}
    </div>
  );
}
