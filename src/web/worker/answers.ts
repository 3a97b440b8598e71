import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../components/notices.ts";

export interface Answered<T> {
  /** While `pending`, it is the answer to an earlier question. */
  readonly value?: T;
  readonly error?: string;
  readonly pending: boolean;
}

/**
 * Asks again whenever `question` changes, unless its answer is `known`. An answer to an earlier question is dropped,
 * however late it comes.
 */
export function useAnswer<T>(question: unknown, ask: (signal: AbortSignal) => Promise<T>, known?: T): Answered<T> {
  const key = JSON.stringify(question);
  const [last, setLast] = useState<{ key?: string; value?: T; error?: string }>({});
  // It is being drawn now, so there is no need to draw it again.
  if (known) Object.assign(last, { key, value: known, error: undefined });
  useEffect(() => {
    if (known) return;
    const asking = new AbortController();
    ask(asking.signal).then(
      (value) => asking.signal.aborted || setLast({ key, value }),
      (error) => asking.signal.aborted || setLast({ key, error: messageOf(error) }),
    );
    return () => asking.abort();
  }, [key]);
  const pending = last.key !== key;
  return { value: last.value, error: pending ? undefined : last.error, pending };
}
