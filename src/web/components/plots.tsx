import type { JSX } from "preact";
import type { MemberOdds } from "../../api/index.ts";
import { percent } from "../../api/wording.ts";

const WIDTH = 320;
const HEIGHT = 58;
const FOOT = 14;
const MOST_BARS = 40;

/** The most damage worth drawing: past it lies less than one chance in a thousand. */
export function reachOf({ damage: { min, chances }, hp }: MemberOdds): number {
  let tail = 0;
  let last = chances.length - 1;
  for (; last > 0 && tail + (chances[last] ?? 0) < 0.001; last--) tail += chances[last] ?? 0;
  return Math.max(min + last, hp) * 1.05 + 1;
}

/** How likely each amount of damage is. No damage at all is left out, since it would dwarf the rest. */
export function DamagePlot({ member, reach }: { member: MemberOdds; reach: number }): JSX.Element {
  const { name, hp, damage } = member;
  const step = Math.ceil(reach / MOST_BARS);
  // The bars break at the member's hit points, so that none is partly survivable.
  const edge = Math.ceil(hp);
  const bars = new Map<number, number>();
  damage.chances.forEach((chance, index) => {
    const total = damage.min + index;
    const from = edge + Math.floor((Math.min(total, reach - 1) - edge) / step) * step;
    if (total > 0 && chance > 0) bars.set(from, (bars.get(from) ?? 0) + chance);
  });
  const tallest = Math.max(...bars.values(), 1e-9);
  const x = (amount: number): number => (Math.max(0, amount) / reach) * WIDTH;
  const floor = HEIGHT - FOOT;
  const late = x(edge) > WIDTH - 60;
  const anchor = x(edge) > 30 ? "middle" : "start";
  const label = `${name} takes ${member.meanDamage.toFixed(1)} damage on average, of ${hp} hit points, and goes down ${percent(member.down)} of the time.`;
  return (
    <svg class="plot" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={label}>
      <rect class="beyond" x={x(edge)} y={0} width={WIDTH - x(edge)} height={floor} />
      {[...bars].map(([from, chance]) => {
        const height = Math.max(0.6, (chance / tallest) * (floor - 4));
        const width = Math.max(1, x(from + step) - x(from) - 1);
        return (
          <rect
            key={from}
            class={from >= edge ? "fatal" : "amount"}
            x={x(from)}
            y={floor - height}
            width={width}
            height={height}
          />
        );
      })}
      <path class="axis" d={`M0 ${floor}H${WIDTH}`} />
      <path class="mark" d={`M${x(edge)} 0V${floor + 4}`} />
      {x(edge) > 30 && (
        <text x={0} y={HEIGHT - 2}>
          0
        </text>
      )}
      <text class="strong" x={late ? WIDTH : x(edge)} y={HEIGHT - 2} text-anchor={late ? "end" : anchor}>
        {hp} hp
      </text>
      {!late && (
        <text x={WIDTH} y={HEIGHT - 2} text-anchor="end">
          {Math.round(reach)}
        </text>
      )}
    </svg>
  );
}

export function Meter({ chance, sampled }: { chance: number; sampled?: boolean }): JSX.Element {
  return (
    <span class="meter" style={{ "--share": chance }}>
      {sampled ? "~" : ""}
      {percent(chance)}
    </span>
  );
}
