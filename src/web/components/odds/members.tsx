import type { JSX } from "preact";
import type { MemberOdds, Odds } from "../../../api/index.ts";
import { chanceText, fightText, harmsAnyone, lossText } from "../../../api/odds-wording.ts";
import { listed, percent } from "../../../api/wording.ts";
import { DamagePlot, reachOf } from "../plots.tsx";

/** What befalls the party and each member when it goes off. */
export function Harm({ odds }: { odds: Odds }): JSX.Element {
  const spared = odds.members.filter(isSpared).map(({ name }) => name);
  const reach = Math.max(...odds.members.map(reachOf));
  return (
    <>
      {[
        ...odds.fights.map((fight) => fightText(fight, odds.exact)),
        ...odds.losses.map((loss) => lossText(loss, odds)),
      ].map((text) => (
        <p key={text}>
          <b>{text}</b>
        </p>
      ))}
      <ul class="members">
        {odds.members
          .filter((member) => !isSpared(member))
          .map((member) => (
            <Member key={member.name} member={member} reach={reach} />
          ))}
      </ul>
      {spared.length > 0 && (harmsAnyone(odds) || odds.ruling === 0) && (
        <p class="small">
          {sparedText(odds)}: {listed(spared)}.
        </p>
      )}
    </>
  );
}

function sparedText({ ruling, fights }: Odds): string {
  if (ruling === 0) return "0% harmed";
  return `Unharmed until ${fights.length > 0 ? "the fight" : "your ruling"}`;
}

function Member({ member, reach }: { member: MemberOdds; reach: number }): JSX.Element {
  const { name, exact, harmed, down, finallyDead, finallyDeadInterval, meanDamage, conditions, intervals } = member;
  const figures = [["harmed", harmed], ["down", down], ["dead", finallyDead], ...Object.entries(conditions)] as const;
  return (
    <li>
      <h3>{name}</h3>
      <p class="figures">
        {figures
          .filter(([word, chance]) => chance > 0 || word === "harmed")
          .map(([word, chance]) => (
            <span key={word}>
              <b>{chanceText(chance, exact && !(word === "dead" && finallyDeadInterval))}</b> {word}
              {word === "down" && intervals && ` (${percent(intervals.down[0])} to ${percent(intervals.down[1])})`}
            </span>
          ))}
      </p>
      {meanDamage > 0 && <DamagePlot member={member} reach={reach} />}
    </li>
  );
}

const isSpared = ({ exact, harmed, down, conditions }: MemberOdds): boolean =>
  exact && [harmed, down, ...Object.values(conditions)].every((chance) => chance === 0);
