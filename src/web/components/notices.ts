import { computed, signal } from "@preact/signals";
import { useState } from "preact/hooks";

interface NoticeOptions {
  /** It stays until it is dismissed or withdrawn. */
  readonly lasting?: boolean;
  readonly action?: readonly [label: string, run: () => unknown];
  /** It replaces an earlier notice on this topic, and `withdraw` takes it away. */
  readonly topic?: string;
  /** It is shown only while this holds. It is asked again when a record or a signal that it reads changes. */
  holds?(): boolean;
}

export interface Notice extends NoticeOptions {
  readonly key: number;
  readonly text: string;
}

/** The topic of the notice that says why something was not done. */
export const REFUSAL = "refusal";

const posted = signal<readonly Notice[]>([]);
let count = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

/** What the notice board shows, the newest first. */
export const notices = computed(() => posted.value.filter(({ holds }) => holds?.() ?? true));

function keepOnly(stays: (notice: Notice) => unknown): void {
  if (!posted.peek().every(stays)) posted.value = posted.peek().filter(stays);
}

export const offersUndo = ({ action }: Notice): boolean => action?.[0] === "Undo";

/** Tells the GM something, and gives a way to take it back. It replaces all passing notices but offers to undo. */
export function notify(text: string, options: NoticeOptions = {}): () => void {
  const notice = { key: ++count, text, ...options };
  if (notice.topic) withdraw(notice.topic);
  keepOnly((old) => offersUndo(old) || (old.lasting && old.text !== text));
  posted.value = [notice, ...posted.peek()];
  // Offers that come in a row all last as long as the latest.
  const needsTime = posted.peek().some(({ lasting, action, topic }) => !lasting && (action || topic === REFUSAL));
  clearTimeout(timer);
  timer = setTimeout(dismissPassing, needsTime ? 15_000 : 5_000);
  return () => dismiss(notice);
}

export function withdraw(topic: string): void {
  keepOnly((notice) => notice.topic !== topic);
}

export function dismiss(notice: Notice): void {
  keepOnly((other) => other !== notice);
}

export function dismissPassing(): void {
  keepOnly(({ lasting }) => lasting);
}

export function messageOf(error: unknown): string {
  const { name, message } = error as Error;
  if (name !== "InputError") return `Something went wrong, and nothing was changed: ${message}`;
  // A problem's code means nothing to a GM, nor does a file's name for what they pasted.
  return message
    .replace(/ *\[[a-z-]+\]\n/g, "\n")
    .replace(/^pasted:(\d+)\S*/gm, "Line $1:")
    .replace(/\n +/g, " ")
    .trim();
}

/** Runs what a button does, and tells the GM if it is refused. */
export async function attempt(work: () => unknown): Promise<void> {
  withdraw(REFUSAL);
  try {
    await work();
  } catch (error) {
    notify(messageOf(error), { topic: REFUSAL });
  }
}

/** As `attempt`, for a refusal that is too long for a notice. It stays until the next try. */
export function useRefusal(): readonly [refusal: string | undefined, tryTo: (work: () => unknown) => Promise<void>] {
  const [refusal, setRefusal] = useState<string>();
  const tryTo = async (work: () => unknown): Promise<void> => {
    setRefusal(undefined);
    try {
      await work();
    } catch (error) {
      setRefusal(messageOf(error));
    }
  };
  return [refusal, tryTo];
}
