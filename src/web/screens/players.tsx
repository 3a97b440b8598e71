import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Problem } from "../components/controls.tsx";
import { one } from "../storage/store.ts";
import { useAnswer } from "../worker/answers.ts";
import { worker } from "../worker/client.ts";
import type { Query } from "./route.ts";

/** A second window that follows a game. It reads the players' log and nothing else. */
export function PlayersScreen({ query }: { query: Query }): JSX.Element {
  const told = one("game", query.id)?.told ?? [];
  const end = useRef<HTMLDivElement>(null);
  useEffect(() => {
    end.current?.scrollIntoView({ block: "end" });
  }, [told.length]);
  return (
    <>
      <h1>What you know</h1>
      <div role="log" aria-label="What has happened">
        {told.length === 0 && <p>Nothing has happened yet.</p>}
        {told.map(({ moment, text }, index) => (
          <p key={index}>
            {moment !== told[index - 1]?.moment && <span class="eyebrow">{moment}</span>}
            {text}
          </p>
        ))}
      </div>
      <div ref={end} />
    </>
  );
}

export function ClueScreen({ query: { link = "" } }: { query: Query }): JSX.Element {
  const { value, error } = useAnswer(link, () => worker().links.clueInLink(link));
  return (
    <>
      <h1>What you see</h1>
      <Problem text={error} />
      {value && <blockquote>{value}</blockquote>}
    </>
  );
}
