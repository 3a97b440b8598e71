import { terminalAt, write } from "./streams.ts";

type Progress = (share: number, label: string) => void;

/** Work that takes long enough to notice gets a bar, on a terminal. */
export function progressBar(): { show: Progress; clear(): void } {
  let next = Date.now() + 300;
  let shown = false;
  const show: Progress = (share, label) => {
    if (Date.now() < next || !terminalAt("stderr")) return;
    next = Date.now() + 100;
    shown = true;
    write("stderr", `\r${label} [${"#".repeat(share * 20).padEnd(20)}] ${Math.floor(share * 100)}%\x1b[K`);
  };
  return { show, clear: () => shown && write("stderr", "\r\x1b[K") };
}

/** For work that is done by the time that it returns. */
export function withProgress<T>(work: (progress: Progress) => T): T {
  const { show, clear } = progressBar();
  try {
    return work(show);
  } finally {
    clear();
  }
}
