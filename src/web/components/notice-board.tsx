import type { JSX } from "preact";
import { Icon } from "./icon.tsx";
import { dismiss, notices } from "./notices.ts";

export function NoticeBoard(): JSX.Element {
  return (
    <div class="notices" role="status">
      {notices.value.map((notice) => (
        <p key={notice.text} class="notice">
          <span>{notice.text}</span>
          {notice.action && (
            <button type="button" onClick={() => [dismiss(notice), notice.action?.[1]()]}>
              {notice.action[0]}
            </button>
          )}
          {notice.lasting && (
            <button type="button" aria-label="Dismiss" onClick={() => dismiss(notice)}>
              <Icon name="close" />
            </button>
          )}
        </p>
      ))}
    </div>
  );
}
