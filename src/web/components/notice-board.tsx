import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "./icon.tsx";
import { attempt, dismiss, type Notice, notices } from "./notices.ts";

/** The page leaves room for the board at its foot, and scrolls up if the board would hide what was just pressed. */
function leaveRoom(board: HTMLElement): () => void {
  let pressed: Element | null = null;
  const note = ({ target }: Event): void => {
    pressed = target instanceof Element && !target.closest(".bar, .notices, dialog") ? target.closest("button") : null;
  };
  const watcher = new ResizeObserver(() => {
    const { top, left, right, bottom, height } = board.getBoundingClientRect();
    const { style } = document.documentElement;
    // Setting it restyles the whole page.
    if (height > 0) style.setProperty("--notices", `${height}px`);
    else style.removeProperty("--notices");
    const button = pressed?.getBoundingClientRect();
    if (button && button.left < right && button.right > left && button.top < bottom && button.bottom > top)
      scrollBy(0, button.bottom - top + 8);
  });
  watcher.observe(board);
  addEventListener("click", note, true);
  return () => {
    watcher.disconnect();
    removeEventListener("click", note, true);
  };
}

function take(notice: Notice): void {
  dismiss(notice);
  attempt(() => notice.action?.[1]());
}

export function NoticeBoard({ inDialog }: { inDialog?: boolean }): JSX.Element {
  const board = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (board.current && !inDialog ? leaveRoom(board.current) : undefined), []);
  return (
    <div ref={board} class="notices" role="status" aria-atomic="false">
      {notices.value.map((notice) => (
        <p key={notice.key} class="notice">
          <span>{notice.text}</span>
          {notice.action && (
            <button type="button" onClick={() => take(notice)}>
              {notice.action[0]}
            </button>
          )}
          <button type="button" class="plain" aria-label="Dismiss" onClick={() => dismiss(notice)}>
            <Icon name="close" />
          </button>
        </p>
      ))}
    </div>
  );
}
