import { condition, everyoneIn, when } from "../../../engine/blocks.ts";
import type { Effects } from "../../../model/effects.ts";
import { allOf, is, type Sentence, textOf } from "../../d20/reading/tokens.ts";
import { type Findings, isTerm } from "./findings.ts";
import { addHarm, type Harm, type Setting } from "./harms.ts";

/** Sentences that stand beside what a hazard does: ways out, the figures of its scenery, and harm to those it holds. */

const FREES = /\b(?:free|lift|pull|pry|pried|moved|forc\w+ (?:\w+ )?open|forces? open|crawl|safety)\b/i;
const OF_THINGS =
  /^(?:unattended|flammable) objects?\b|^this is not enough\b|^[A-Z]?[a-z]+s are immune to\b(?<!^(?:creatures|characters|targets|PCs) are immune to)/i;
const OFFERS = /\b(?:can|may|requires?)\b(?!'t|not| only)/i;

const NO_TARGETS = /^If there (?:are|is) no (?:such )?(?:creatures?|targets?|PCs)\b(?: in (?:range|reach))?,/i;
const COUNTERACTS_SCENERY = /^The DC to counteract (?:this|the) (?:barrier|wall|seal)[a-z ]{0,30} is \d+\.?$/;
const SPARES_OTHERS =
  /^(?![^.]*\b(?:creatures|characters|targets|PCs)\b)[A-Z][a-z]+s, [A-Za-z, ]{1,80} are immune to (?:this|the) [a-z ]{1,30}\.?$/;

/** `The trap in one room deals…, the one in the next…` tells of several copies, whose damage does not add up. */
function takeVariants(sentence: Sentence, findings: Findings): boolean {
  const blows = allOf(sentence.tokens, "damage");
  if (blows.length < 2 || !/, (?:and |while )?the one (?:in|at|on) /.test(textOf(sentence))) return false;
  const dealt = findings.sentences.flatMap(({ tokens }) => allOf(tokens, "damage")).filter((one) => findings.has(one));
  if (blows.every(({ amount }) => dealt.some((one) => one.amount === amount)))
    findings.keep("Also", sentence, "Give the damage the type of the copy that you run.");
  else findings.leave(sentence, "We cannot tell which of these copies you run.");
  return true;
}

/** Standard cover, for a party that the GM says has it. */
function takeCover(sentence: Sentence, findings: Findings): boolean {
  if (!/^(?:Creatures|Characters|PCs) (?:might|may|can) (?:have|gain|take) cover\b[^\d]*$/.test(textOf(sentence)))
    return false;
  findings.use("cover", sentence, ...sentence.tokens);
  findings.remark(sentence, `We took it that nobody has cover. Change that with the trap's "cover" number.`);
  findings.parameters.cover = { value: 0, about: "1 if the party keeps to cover (our assumption)", min: 0, max: 1 };
  findings.conditions["in cover"] = { about: "+2 to AC and Reflex", modifiers: { ac: 2, reflex: 2 } };
  findings.setting.push(when("cover", "they keep to cover", [everyoneIn("its area", condition("in cover"))]));
  return true;
}

/** Takes a sentence that tells of what characters may do afterwards, or of a thing, and harms nobody. */
export function takeSideRule(sentence: Sentence, findings: Findings): boolean {
  const { tokens } = sentence;
  const text = textOf(sentence);
  const harms = tokens.some(
    (token) =>
      is(token, "damage", "condition", "penalty", "death", "attack") ||
      (is(token, "roll") && (token.sort === "save" ? token.dc !== undefined : token.skills[0] === "flat")) ||
      (is(token, "term") && !isTerm(token, "ending", "escape")) ||
      (is(token, "figure") && /\dd\d/.test(textOf(token))),
  );
  const exits = allOf(tokens, "roll").filter(
    ({ sort, dc, skills }) => sort === "check" && dc !== undefined && /^(?:athletics|thievery)$/.test(skills[0] ?? ""),
  );
  if (
    findings.isComplex &&
    exits.length > 0 &&
    /\b(?:doors?|exits?|gates?)\b/i.test(text) &&
    /\b(?:open|pick|unlock)/i.test(text) &&
    !/grabbed|escapes/i.test(text)
  ) {
    findings.use("check to get out", ...exits);
    findings.exits.push(...exits.map(({ skills: [skill = ""], dc }) => ({ skill, dc })));
    if (
      !harms ||
      tokens.every(
        (token) => !is(token, "damage", "condition") && (!is(token, "term") || isTerm(token, "seals", "summons")),
      )
    ) {
      findings.seals = true;
      if (!/\bsummon|\bappears?\b|\bemerge/.test(text)) {
        findings.keep("Also", sentence, "Only its checks are run.");
        return true;
      }
    }
  }
  if (takeCover(sentence, findings) || takeVariants(sentence, findings)) return true;
  // With nobody to aim at, or for the hazard's own side, nothing is at stake for the party.
  const isIdle = (NO_TARGETS.test(text) && !harms) || COUNTERACTS_SCENERY.test(text) || SPARES_OTHERS.test(text);
  const isOfUndead = /damage to living creatures and .{1,30} damage to undead/.test(text) && findings.hasDealt();
  if (isIdle || isOfUndead || (OF_THINGS.test(text) && !harms)) {
    findings.keep("Also", sentence, "The odds do not hang on this.");
    return true;
  }
  if (harms || /\b(?:must|drown|suffocat|summon|critical|fail|locks?\b)/i.test(text)) return false;
  const checks = allOf(tokens, "roll").filter(({ sort, dc }) => sort === "check" && dc !== undefined);
  const isOffer = OFFERS.test(text) && (checks.length > 0 || /\bDC \d|\b(?:Interact|remov|wash|scrub)/i.test(text));
  const isRecovery = /\b(?:can't|cannot|can’t) (?:attempt to )?(?:reduce|recover)/i.test(text) && !findings.isComplex;
  if (!isOffer && !isRecovery && !tokens.some((token) => is(token, "part"))) return false;
  if (tokens.some((token) => isTerm(token, "escape"))) return false;
  const [check] = checks;
  const [skill] = check?.skills ?? [];
  if (check && skill && /\b(?:immobilized|grabbed|restrained|pinned|trapped)\b/i.test(text) && FREES.test(text)) {
    findings.use("check to free a victim", check);
    findings.rescue = { skill, dc: check.dc };
  }
  findings.keep("Also", sentence, "The odds do not hang on this.");
  return true;
}

/** `It takes 1d6 damage at the end of each of its turns that it remains grabbed.` */
export function whileHeld(sentence: Sentence, setting: Setting): Effects | undefined {
  const { tokens } = sentence;
  const text = textOf(sentence);
  const isHeld =
    /\b(?:that it remains|as long as it(?:['’]s| is| remains)|while(?: it(?:['’]s| is))?) (?:grabbed|restrained|immobilized|caught)\b/i.test(
      text,
    );
  const isEach = /\bat the (?:end|start) of each\b|\beach (?:round|turn)\b/i.test(text);
  const blows = allOf(tokens, "damage");
  if (!isHeld || !isEach || blows.length === 0 || tokens.some((token) => is(token, "roll", "condition", "figure")))
    return undefined;
  const harms: Harm[] = [];
  for (const blow of blows) addHarm(harms, blow, setting);
  setting.findings.waive(...tokens);
  return [
    { kind: "rounds", until: "not victim.held", untilLabel: "they get free", each: harms.map(({ effect }) => effect) },
  ];
}
