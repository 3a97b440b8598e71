import { capitalised } from "../../common/words.ts";
import { type CheckRequest, SURE } from "../../model/check.ts";
import { type CheckSpec, NO_ROLL } from "../../model/effects.ts";
import { isUntrapped } from "../../model/trap.ts";
import { checkText } from "../card/figures.ts";
import { chanceToPass } from "../chances.ts";
import { anyClockRunning } from "../interpreter/clocks.ts";
import {
  ACTED,
  AREA,
  ARMED,
  BYPASSED,
  DEAD,
  DISABLED,
  FIRED,
  FOUND,
  HELD,
  POSITION,
  RUNNING,
  SPENT,
  STATUS,
  TRAP,
} from "../interpreter/facts.ts";
import { strideOf } from "../interpreter/flight.ts";
import { everyone, nameOf } from "../interpreter/scene.ts";
import { canAct } from "../interpreter/status.ts";
import { treatmentsFor } from "./care.ts";
import { checkOf, checkRequestOf, mannersOf } from "./effort.ts";
import { type Action, AVOIDED, DENTED, SEARCHED } from "./game.ts";
import { type LiveScene, statusOf } from "./live-scene.ts";
import { waysThrough } from "./opening.ts";
import { isFree, isOwn, subjectsOf } from "./party-deeds.ts";
import { circumstances, firedThisRound, isPressing } from "./passage.ts";
import { isScenery } from "./scenery.ts";
import { searchRequest } from "./searching.ts";
import { bypassStep, obstacleTo, partsLeft } from "./trap-deeds.ts";

/** Something that can happen next. */
export interface Offer {
  readonly label: string;
  /** Who can do it, the likeliest to succeed first. It is empty for what is nobody's in particular. */
  readonly who: readonly { readonly name: string; readonly chance?: number }[];
  /** The ways to make its check other than rolling: `take-10`. */
  readonly manners: readonly string[];
  /** It is a spell, a trick or the like, and not the usual way. */
  readonly byChoice?: boolean;
  /** For the first of `who`. Change its `member` for another. */
  readonly action: Action;
}

const general = (label: string, action: Action): Offer => ({ label, who: [], manners: [], action });

/** An offer to those of the members who may try it, or none if there are none. */
function offer(
  scene: LiveScene,
  label: string,
  members: readonly number[],
  action: (member: string) => Action,
  spec?: CheckSpec & Pick<Offer, "byChoice">,
  role: CheckRequest["role"] = "task",
): Offer[] {
  const able = members
    .flatMap((member) => {
      const request = spec && checkRequestOf(scene, spec, role, member);
      const check = request && checkOf(scene, member, request);
      return spec && !check
        ? []
        : [
            {
              member,
              request,
              chance: check && check !== SURE && !(role === "notice" && scene.empty) ? chanceToPass(check) : undefined,
            },
          ];
    })
    .sort((a, b) => (b.chance ?? 0) - (a.chance ?? 0));
  const [best] = able;
  if (!best) return [];
  const figure =
    best.request && best.request.skill !== NO_ROLL
      ? ` (${checkText({ trap: scene.trap, terms: scene.system.terms }, best.request)})`
      : "";
  return [
    {
      label: capitalised(label) + figure,
      who: able.map(({ member, chance }) => ({ name: nameOf(scene, member), ...(chance !== undefined && { chance }) })),
      manners: best.request ? mannersOf(scene, best.member, best.request).map(({ id }) => id) : [],
      ...(spec?.byChoice && { byChoice: true }),
      action: action(nameOf(scene, best.member)),
    },
  ];
}

export function offers(scene: LiveScene): Offer[] {
  const { driver } = scene;
  if (driver.state.rulings.length > 0)
    return [general("Go on: the ruling is made", { kind: "ruling", text: "made at the table" })];
  const pressing = isPressing(scene);
  const waiting = everyone(scene).filter((member) => !(pressing && driver.possible(member, ACTED)));
  const ready = waiting.filter((member) => canAct(statusOf(scene, member)));
  const { safeFor } = circumstances(scene);
  const recharging = driver.get(TRAP, STATUS) === ARMED && firedThisRound(scene);
  return [
    ...(pressing || recharging || anyClockRunning(scene) ? [general("Next round", { kind: "wait" })] : []),
    ...forWounds(scene, waiting, ready),
    ...(driver.possible(TRAP, FOUND) ? onTheTrap(scene, ready) : unfound(scene, ready)),
    ...forVictims(scene, ready),
    ...(pressing ? [] : goingOn(scene, ready)),
    ...(!pressing && safeFor > 0 && Number.isFinite(safeFor)
      ? [general("Wait until it resets", { kind: "wait", rounds: safeFor })]
      : []),
  ];
}

function unfound(scene: LiveScene, ready: readonly number[]): Offer[] {
  const searchers = ready.filter((member) => !scene.driver.possible(member, SEARCHED));
  const spec = scene.empty ? { skill: searchRequest(scene).skill } : scene.trap.notice;
  return offer(scene, "search", searchers, (member) => ({ kind: "search", member }), spec, "notice");
}

function withTheKey(scene: LiveScene, ready: readonly number[]): Offer[] {
  const key = scene.trap.bypass?.key;
  return key ? offer(scene, `use ${key}`, ready, (member) => ({ kind: "bypass", member, withKey: true })) : [];
}

function goingOn(scene: LiveScene, ready: readonly number[]): Offer[] {
  const { driver, trap } = scene;
  const free = ready.filter((member) => driver.get(member, POSITION) !== HELD);
  const openings = waysThrough(scene).flatMap((way) =>
    offer(scene, way.label, free, (member) => ({ kind: "open", member, way: way.id }), way),
  );
  if (driver.get(TRAP, STATUS) !== ARMED || isUntrapped(trap)) return openings;
  const avoidable = driver.possible(TRAP, FOUND) && !driver.possible(TRAP, AVOIDED) && !trap.trigger.unavoidable;
  return [
    ...(avoidable ? [general("They go around it", { kind: "mark", as: "avoided" })] : []),
    ...openings,
    ...offer(
      scene,
      `go ahead${trap.trigger.label ? `: ${trap.trigger.label}` : ""}`,
      trap.barrier ? [] : free,
      (member) => ({
        kind: "enter",
        member,
      }),
    ),
    ...(scene.empty || isScenery(trap) || driver.possible(TRAP, FIRED)
      ? []
      : offer(scene, "it goes off", free, (member) => ({ kind: "spring", member }))),
    ...(driver.possible(TRAP, FOUND) ? [] : withTheKey(scene, free)),
  ];
}

function onTheTrap(scene: LiveScene, ready: readonly number[]): Offer[] {
  const { driver, trap, system } = scene;
  const status = driver.get(TRAP, STATUS);
  const ways = trap.disable.flatMap((way, index) => {
    const placed = ready.filter((member) => obstacleTo(scene, way, member) === undefined);
    return offer(scene, way.label, placed, (member) => ({ kind: "disable", member, way: index }), way, "disable");
  });
  if (status === DISABLED || status === BYPASSED || (status === SPENT && trap.reset.kind === "none")) return ways;
  const { finding, spec } = bypassStep(scene);
  const { label, key } = trap.bypass ?? {};
  const verb = finding ? "look for" : spec ? "get past" : "work";
  return [
    ...ways,
    ...(label && (spec || !key)
      ? offer(
          scene,
          `${verb} the ${label}`,
          ready,
          (member) => ({ kind: "bypass", member }),
          spec,
          finding ? "notice" : "disable",
        )
      : []),
    ...withTheKey(scene, ready),
    ...partsLeft(scene).flatMap((part) => {
      const figures = system.terms.part({ ...part, hp: part.hp - driver.get(TRAP, DENTED + part.id) });
      return offer(scene, `attack ${part.count ? "one" : "the"} ${part.name} (${figures})`, ready, (member) => ({
        kind: "attack",
        member,
        part: part.id,
      }));
    }),
  ];
}

function forVictims(scene: LiveScene, ready: readonly number[]): Offer[] {
  const { driver, trap } = scene;
  const free = ready.filter((member) => driver.get(member, POSITION) !== HELD);
  const responses = (trap.responses ?? []).flatMap((response, index) => {
    const subjects = subjectsOf(scene, response);
    if (isOwn(response)) {
      const able = subjects.filter((member) =>
        isFree(response) ? !driver.possible(member, DEAD) : ready.includes(member),
      );
      return offer(
        scene,
        response.label,
        able,
        (member) => ({ kind: "respond", member, response: index }),
        response.check,
      );
    }
    const [subject] = subjects.map((member) => nameOf(scene, member));
    const helpers = subject === undefined ? [] : response.goal === "rescue" ? free : ready;
    return offer(
      scene,
      `${response.label}, for ${subject}`,
      helpers,
      (member) => ({ kind: "respond", member, response: index, subject }),
      response.check,
    );
  });
  if (!driver.possible(TRAP, FOUND) || !driver.possible(TRAP, RUNNING)) return responses;
  const inside = everyone(scene).filter((member) => driver.get(member, POSITION) === AREA);
  const mobile = (member: number): boolean => strideOf(scene, member, statusOf(scene, member)) > 0;
  const stranded = inside.filter((member) => !mobile(member)).map((member) => nameOf(scene, member));
  return [
    ...responses,
    ...offer(
      scene,
      "get clear",
      inside.filter((member) => ready.includes(member) && mobile(member)),
      (member) => ({ kind: "leave", member }),
    ),
    ...stranded.flatMap((subject) =>
      offer(scene, `drag ${subject} out`, free.filter(mobile), (member) => ({ kind: "drag", member, subject })),
    ),
  ];
}

function forWounds(scene: LiveScene, waiting: readonly number[], ready: readonly number[]): Offer[] {
  const pressing = isPressing(scene);
  const needs = everyone(scene).flatMap((patient) =>
    treatmentsFor(scene, patient)
      .filter(({ rounds }) => rounds === 1 || !pressing)
      .map((care) => ({ ...care, patient })),
  );
  return needs.flatMap(({ id, label, check, patient }, index) => {
    const subject = nameOf(scene, patient);
    if (check)
      return offer(
        scene,
        `${label} to ${subject}`,
        ready,
        (member) => ({ kind: "care", care: id, member, subject }),
        check,
      );
    if (needs.findIndex((need) => need.label === label) < index) return [];
    const alike = needs.filter((need) => need.label === label && waiting.includes(need.patient));
    return offer(
      scene,
      label,
      alike.map((need) => need.patient),
      (member) => ({ kind: "care", care: id, member }),
    );
  });
}
