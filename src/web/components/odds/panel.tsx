import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { MemberOdds, Odds } from "../../../api/index.ts";
import { capitalised, listed, percent, thousands } from "../../../common/words.ts";
import { chanceOfAnyFight, chanceText, fightText, harmsAnyone, lossText } from "../../../engine/odds/odds-words.ts";
import { useAnswer } from "../../worker/answers.ts";
import { longWork } from "../../worker/client.ts";
import type { Setting } from "../../worker/setting.ts";
import type { Sheet } from "../../worker/sheets.ts";
import { Fold, Problem } from "../controls.tsx";
import { Assumed } from "../explanation.tsx";
import { DamagePlot, Meter, reachOf } from "../plots.tsx";

const OTHER_APPROACHES = ["sprung", "unaware", "careful"] as const;
const ROUNDS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 15, 20, 30, 50, 100];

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

const mostLost = ({ members }: Odds): number => Math.max(...members.map(({ shareLost }) => shareLost));

interface Figure {
  readonly label: string;
  of(odds: Odds): number;
  isExact(odds: Odds): boolean;
}

const byMembers = ({ members }: Odds): boolean => members.every(({ exact }) => exact);
const byParty = ({ party }: Odds): boolean => party.exact;

const GOES_OFF: Figure = {
  label: "It goes off",
  of: ({ goesOff }) => goesOff,
  isExact: (odds) => odds.goesOff === 1 || byMembers(odds),
};
const GIVES_UP: Figure = {
  label: "They give up",
  of: ({ party }) => party.givesUp,
  isExact: (odds) => odds.party.givesUp === 0 || byMembers(odds),
};
const FIGHT: Figure = { label: "A fight", of: chanceOfAnyFight, isExact: ({ exact }) => exact };
const RULING: Figure = { label: "Your ruling", of: ({ ruling }) => ruling, isExact: ({ exact }) => exact };
const GONE: Figure = { label: "Dead or lost", of: ({ party }) => party.anyDeadOrLost, isExact: byParty };
const HARM: readonly Figure[] = [
  { label: "Anyone down", of: ({ party }) => party.anyDown, isExact: byParty },
  { label: "Anyone dead", of: ({ party }) => party.anyFinallyDead, isExact: byParty },
  { label: "Most hp lost", of: mostLost, isExact: byMembers },
];

/** The figures that tell of this trap. Beside a fight, a ruling or a loss, a row of zeros would say that it is safe. */
function figuresFor(all: readonly Odds[]): Figure[] {
  const occurs = ({ of }: Figure): boolean => all.some((odds) => of(odds) > 0);
  const besides = [
    ...(all.some(({ losses }) => losses.length > 0) ? [GONE] : []),
    ...[FIGHT, RULING].filter(occurs).slice(0, 1),
  ];
  return [...besides, ...(besides.length > 0 ? HARM.filter(occurs) : HARM)];
}

function ByRound({ rounds }: { rounds: readonly (readonly [number, Odds])[] }): JSX.Element {
  const figures = figuresFor(rounds.map(([, odds]) => odds));
  return (
    <table class="meters">
      <caption>Round by round, if nobody stops it</caption>
      <thead>
        <tr>
          {["By round", ...figures.map(({ label }) => label)].map((label) => (
            <th key={label} scope="col">
              {label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rounds.map(([round, odds]) => (
          <tr key={round}>
            <th scope="row">{round || "At once"}</th>
            {figures.map(({ label, of, isExact }) => (
              <td key={label}>
                <Meter chance={of(odds)} sampled={!isExact(odds)} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function methodOf(sampling: Odds, { partial, ruling, stillGoing, rounds, party }: Odds = sampling): string {
  const { exact, runs } = sampling;
  const [low = 0, high = 0] = party.intervals?.anyDown ?? [];
  return [
    exact ? "The figures are exact." : `Figures marked ~ are sampled from ${thousands(runs ?? 0)} runs.`,
    party.intervals && `Anyone down: ${percent(low)} to ${percent(high)}, with 95% confidence.`,
    partial && `Partial: it comes to your ruling ${percent(ruling)} of the time, and what follows is left out.`,
    stillGoing > 0 && `It is still going after ${rounds} rounds ${percent(stillGoing)} of the time.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export function OddsPanel({ report, context }: { report: Sheet; context: Setting }): JSX.Element {
  const { trap, odds, lasting } = report;
  const [done, setDone] = useState(0);
  const deeper = useAnswer([trap, context], (signal) =>
    longWork(signal, async (api) => {
      let steps = 0;
      const next = async (plan: Parameters<typeof api.oddsOf>[2]): Promise<Odds> => {
        setDone(steps++);
        return api.oddsOf(context, trap, plan);
      };
      const approaches = [odds];
      for (const approach of OTHER_APPROACHES) approaches.push(await next({ approach }));
      const idle = approaches.find(({ approach }) => approach === "sprung");
      const rounds: [number, Odds][] = [];
      for (const byRound of lasting ? ROUNDS : []) {
        const sofar = await next({ approach: "sprung", byRound });
        rounds.push([byRound, sofar]);
        if (JSON.stringify(sofar.members) === JSON.stringify(idle?.members)) break;
      }
      return { approaches, rounds };
    }),
  );
  const { approaches, rounds = [] } = (!deeper.pending && deeper.value) || {};
  const spared = odds.members.filter(isSpared).map(({ name }) => name);
  const reach = Math.max(...odds.members.map(reachOf));
  return (
    <section class="panel odds" aria-label="Odds">
      <h2>If it goes off</h2>
      <p class="small">
        For {odds.partyName}, who react as sensible players would. Deaths are counted after first aid.
      </p>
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
          {odds.ruling > 0 ? `Unharmed until ${odds.fights.length > 0 ? "the fight" : "your ruling"}` : "0% harmed"}:{" "}
          {listed(spared)}.
        </p>
      )}
      <h2>How they come at it</h2>
      <Problem text={deeper.error} />
      {deeper.pending && (
        <progress
          aria-label="Working out the odds"
          value={done}
          max={OTHER_APPROACHES.length + (lasting ? ROUNDS.length : 0)}
        />
      )}
      {approaches && (
        <table class="meters approaches" aria-label="The four approaches">
          <thead>
            <tr>
              <td />
              {approaches.map(({ approach }) => (
                <th key={approach} scope="col">
                  {capitalised(approach)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {[GOES_OFF, ...figuresFor(approaches), GIVES_UP].map(({ label, of, isExact }) => (
              <tr key={label}>
                <th scope="row">{label}</th>
                {approaches.map((one) => (
                  <td key={one.approach}>
                    <Meter chance={of(one)} sampled={!isExact(one)} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <p class="small">
        Reacting and sprung both start as it goes off, but in sprung nobody runs or stops it. If all search, they find
        it {percent(odds.notice)} of the time.{" "}
        {odds.disarm + odds.mishap > 0 &&
          `Disarming works ${percent(odds.disarm)} of the time, and sets it off ${percent(odds.mishap)}. `}
        {odds.asides.map(({ text }) => text).join(" ")}
      </p>
      {rounds.length > 1 && <ByRound rounds={rounds} />}
      <p class="small">{methodOf(approaches?.find(({ exact }) => !exact) ?? odds, odds)}</p>
      <Fold title="How this is worked out">
        <ul class="small">
          {(approaches ?? [odds]).map((one) => (
            <li key={one.approach}>
              <b>{capitalised(one.approach)}.</b> {one.policy} {methodOf(one)}
            </li>
          ))}
        </ul>
        <Assumed assumed={report.assumed} />
      </Fold>
    </section>
  );
}
