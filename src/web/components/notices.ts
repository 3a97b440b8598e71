import { signal } from "@preact/signals";
import { useState } from "preact/hooks";

interface Notice {
  readonly text: string;
  /** It stays until it is dismissed. */
  readonly lasting?: boolean;
  readonly action?: readonly [label: string, run: () => unknown];
}

/** What the notice board shows, the oldest first. */
export const notices = signal<readonly Notice[]>([]);

export function notify(text: string, more: Omit<Notice, "text"> = {}): void {
  const notice = { text, ...more };
  notices.value = [...notices.value.filter((old) => old.lasting && old.text !== text), notice];
  if (!notice.lasting) setTimeout(() => dismiss(notice), notice.action ? 12_000 : 5_000);
}

export function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((one) => one !== notice);
}

/** What was said of one screen would only cover the buttons of the next. */
export function dismissPassing(): void {
  notices.value = notices.value.filter(({ lasting }) => lasting);
}

export function messageOf(error: unknown): string {
  const { name, message } = error as Error;
  if (name !== "InputError") return `Something went wrong, and nothing was changed: ${message}`;
  // A problem's code means nothing to a GM.
  return message
    .replace(/ *\[[a-z-]+\]\n/g, "\n")
    .replace(/\n +/g, " ")
    .trim();
}

/** Runs what a button does, and tells the GM if it is refused. */
export async function attempt(work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    notify(messageOf(error), { action: ["Close", () => undefined] });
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
