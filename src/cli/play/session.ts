import {
  type Answer,
  act,
  cardFor,
  type Game,
  type GameEvent,
  InputError,
  type System,
  undo,
  viewGame,
} from "../../api/index.ts";
import { quote } from "../../common/errors.ts";
import { pauseIn } from "../../engine/play/play.ts";
import { momentOf } from "../../engine/time.ts";
import { formats } from "../files.ts";
import { cardLines } from "../render/card.ts";
import { wrapped } from "../render/text.ts";
import { Session, type SessionOptions } from "../session.ts";
import { style } from "../terminal.ts";
import { type Order, ordersFor, VERBS } from "./orders.ts";
import {
  eventLines,
  helpLines,
  memberRows,
  offerLines,
  opening,
  playerLines,
  rollPrompt,
  statusLine,
} from "./screen.ts";
import { answerIn, facesIn, Words } from "./words.ts";

interface Options extends SessionOptions {
  /** The table is asked for every roll. */
  ask: boolean;
  readonly victim?: string;
  /** Tells the dungeon that the trap is in, whenever the game is saved. */
  record?(game: Game): Promise<void>;
}

const SESSION_VERBS = ["undo", "save", "status", "card", "log", "players", "ask", "dice", "help", "quit"];

export class TrapSession extends Session<Options> {
  game: Game;
  commands = 0;
  private readonly system: System;
  private shown: { members: readonly string[]; choices: string } = { members: [], choices: "" };
  /** The commands typed in this sitting, each with the game as it was before. */
  private readonly history: { line: string; game: Game }[] = [];

  constructor(system: System, game: Game, options: Options) {
    super(options);
    this.system = system;
    this.game = game;
  }

  override async save(file?: string): Promise<void> {
    await super.save(file);
    await this.options.record?.(this.game);
  }

  protected async stored(): Promise<string> {
    return (await formats()).writeGame(this.system, this.game);
  }

  protected vocabulary(): string[] {
    return [...VERBS, ...SESSION_VERBS, ...this.game.party.members.map(({ name }) => name)];
  }

  open(): void {
    const { trap, seed, now } = this.game;
    const card = trap && cardFor(this.system, trap);
    this.say(card ? cardLines({ ...card, sections: card.sections.slice(0, 1) }) : ["There is no trap here."]);
    this.say([
      ...wrapped(`Seed ${seed}. ${opening(viewGame(this.system, this.game))}`).map((line) => style.dim(line)),
      ...eventLines(now.events.slice(-8), "Round 0"),
    ]);
    this.say(this.tableLines(true));
  }

  /** A member, or the list of choices, is shown again only when it has changed. */
  private tableLines(whole = false): string[] {
    const view = viewGame(this.system, this.game);
    const rows = memberRows(this.system, view);
    const offers = offerLines(view);
    const { shown } = this;
    const status = statusLine(this.system, view, this.game.now.state.faces);
    this.shown = { members: rows.map(String), choices: status + offers };
    const members = rows.filter((row, index) => whole || String(row) !== shown.members[index]).flat();
    if (whole || this.shown.choices !== shown.choices) return ["", status, ...members, ...offers];
    return members.length > 0 ? ["", ...members] : [];
  }

  protected async obey(line: string): Promise<void> {
    const { system, game, options } = this;
    const words = new Words(line, game.party);
    const verb = words.take();
    if (verb === undefined || verb.startsWith("#")) return;
    this.commands++;
    const view = viewGame(system, game);
    if (verb === "help" || verb === "?") this.say(helpLines(system, view));
    else if (verb === "status") this.say(this.tableLines(true));
    else if (verb === "card") this.say(game.trap ? cardLines(cardFor(system, game.trap)) : ["There is no trap here."]);
    else if (verb === "log") this.say(eventLines(view.events, "Round 0"));
    else if (verb === "players") this.say(playerLines(game));
    else if (verb === "save") await this.saveAs(words.rest());
    else if (verb === "undo" || verb === "back") await this.takeBack();
    else if (verb === "ask") {
      options.ask = !options.ask;
      this.say([
        options.ask
          ? "The table rolls. Type the faces, =TOTAL, pass or fail, or Enter to have it rolled."
          : "Trapwright rolls.",
      ]);
    } else {
      const orders: Order[] =
        verb === "dice"
          ? [{ action: { kind: "faces", faces: facesIn(words.rest()) } }]
          : ordersFor(verb, words, { system, party: game.party, view, victim: options.victim }, SESSION_VERBS);
      words.end();
      await this.carryOut(orders, line.trim()).catch((error) => {
        if (!(error instanceof InputError) || !options.interactive || game.now.state.faces.length === 0) throw error;
        const again = (fix = ""): string => `${fix} "dice" replaces the faces that wait, or alone drops them.`;
        throw new InputError(
          error.problems.map((one) => (one.code === "bad-face" ? { ...one, fix: again(one.fix) } : one)),
        );
      });
    }
  }

  /** A command may be several steps, and all of them go. In a resumed game, what came before goes a step at a time. */
  private async takeBack(): Promise<void> {
    const { system, game } = this;
    const last = this.history.pop();
    const what = last ? quote(last.line) : "the last step";
    await this.moveOn(last?.game ?? undo(system, game), [`Undone: ${what}.`]);
  }

  /** A search by everyone stops when someone finds the trap. */
  private async carryOut(orders: readonly Order[], line: string): Promise<void> {
    const { system, game: before } = this;
    let told = before.now.events.length;
    let moment = momentOf(before.now.state.round, system.terms);
    const news = (events: readonly GameEvent[]): string[] => {
      const lines = eventLines(events.slice(told), moment);
      if (events.length > told) [told, moment] = [events.length, events.at(-1)?.moment ?? moment];
      return lines;
    };
    let game = before;
    for (const { action, answers = [] } of orders) {
      const given = [...answers];
      const due = (more: readonly Answer[]): ReturnType<typeof pauseIn> => pauseIn(system, game, action, more);
      for (let pause = this.options.ask && due(given); pause; pause = due(given)) {
        const { request, events } = pause;
        this.say(news([...game.now.events, ...events]));
        const typed = await this.read(rollPrompt(request));
        if (typed === undefined || /^\s*(cancel|undo|quit)\s*$/i.test(typed))
          return this.say([`Cancelled: nothing since ${quote(line)} counts.`]);
        await this.forgiving(() => {
          const answer = answerIn(typed, request);
          due([...given, answer]);
          given.push(answer);
        });
      }
      game = act(system, game, action, given);
      if (action.kind === "search" && viewGame(system, game).found) break;
    }
    this.history.push({ line, game: before });
    await this.moveOn(game, news(game.now.events));
  }

  private async moveOn(game: Game, news: readonly string[]): Promise<void> {
    this.game = game;
    const lines = [...news, ...this.tableLines()];
    this.say(lines.length > 0 ? lines : [style.dim("Nothing comes of it.")]);
    if (this.options.interactive) await this.save();
  }
}
