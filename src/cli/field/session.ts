import {
  actOnField,
  ambushOdds,
  type Field,
  previewTrap,
  type System,
  undoOnField,
  viewField,
} from "../../api/index.ts";
import { listed } from "../../common/words.ts";
import { formats } from "../files.ts";
import { eventLines } from "../play/screen.ts";
import { wrapped } from "../render/text.ts";
import { Session, type SessionOptions } from "../session.ts";
import { boardLines, fieldLines } from "./drawing.ts";
import { actionIn, helpLines, trapPlan, VERBS, wordsOf } from "./orders.ts";
import { ambushLines } from "./report.ts";

export class FieldSession extends Session {
  field: Field;
  private readonly system: System;

  constructor(system: System, field: Field, options: SessionOptions) {
    super(options);
    this.system = system;
    this.field = field;
  }

  open(): void {
    this.say(eventLines(this.field.now.events.slice(this.field.steps.length > 0 ? -8 : 0), "Round 0"));
  }

  show(): void {
    this.say(["", ...fieldLines(this.system, viewField(this.system, this.field), true)]);
  }

  protected async stored(file: string): Promise<string> {
    return (await formats()).writeField(this.field, file);
  }

  protected vocabulary(): string[] {
    return [...VERBS, ...this.field.now.layout.creatures.map(({ character }) => character.name)];
  }

  protected async obey(line: string): Promise<void> {
    const { system, field } = this;
    const words = wordsOf(line, field);
    const verb = words.take();
    if (verb === undefined || verb.startsWith("#")) return;
    if (verb === "help" || verb === "?") this.say(helpLines());
    else if (verb === "show" || verb === "status") this.show();
    else if (verb === "log") this.say(eventLines(field.now.events, "Round 0"));
    else if (verb === "odds") this.say(ambushLines(system, ambushOdds(system, field)));
    else if (verb === "save") await this.saveAs(words.rest());
    else if (verb === "undo") await this.moveOn(undoOnField(system, field), [`Undone: ${field.steps.at(-1)?.kind}.`]);
    else if (verb === "preview") {
      const { coverage, hexes, creatures, linkable } = previewTrap(system, field, trapPlan(words, system));
      const pulls = linkable.length > 0 ? ` It could pull trap ${listed(linkable.map(String), "or")}.` : "";
      this.say([
        ...boardLines(viewField(system, field), hexes),
        ...wrapped(`# is its ${coverage}, with ${listed(creatures) || "nobody"} inside.${pulls}`),
      ]);
    } else {
      const next = actOnField(system, field, actionIn(line, system, field));
      await this.moveOn(
        next,
        eventLines(next.now.events.slice(field.now.events.length), `Round ${field.now.state.round}`),
      );
    }
  }

  private async moveOn(field: Field, news: readonly string[]): Promise<void> {
    this.field = field;
    this.say(news);
    if (!this.options.interactive) return;
    this.show();
    await this.save();
  }
}
