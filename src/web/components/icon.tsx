import type { JSX } from "preact";

const PATHS = {
  roll: "M12 2l9 5v10l-9 5-9-5V7zM12 7l5 9H7zM12 2v5M21 17l-4-1M3 17l4-1",
  library: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  party:
    "M9 11a3.5 3.5 0 100-7 3.5 3.5 0 000 7zM2 20c0-8 14-8 14 0M16 4.5a3.5 3.5 0 010 6.5M18.5 14.5c2 .8 3.5 2.5 3.5 5.5",
  tonight: "M4 6l1.5 1.5L8 5M4 12l1.5 1.5L8 11M4 18h4M12 6h9M12 12h9M12 18h9",
  field: "M8 3l4 2.3v4.7l-4 2.3L4 10V5.3zM12 5.3L16 3l4 2.3V10l-4 2.3-4-2.3M8 12.3V17l4 2.3 4-2.3v-4.7",
  maps: "M3 4h8v6h4V6h6v14h-8v-5H9v5H3zM6 8h.01M17 16h.01",
  workshop: "M13 8l-9 9 3 3 9-9M10 5l3-2 8 8-3 3z",
  import: "M12 3v12M7 10l5 5 5-5M4 17v3h16v-3",
  kept: "M3 11V9a4 4 0 014-4h10a4 4 0 014 4v10H3zM3 11h18M12 10v4",
  locked: "M6 11h12v9H6zM8 11V8a4 4 0 018 0v3",
  unlocked: "M6 11h12v9H6zM8 11V7a4 4 0 017.5-2",
  close: "M6 6l12 12M18 6L6 18",
  up: "M6 14l6-6 6 6",
  down: "M6 10l6 6 6-6",
  undo: "M8 5L3 10l5 5M3 10h12a5 5 0 010 10h-4",
  nuisance: "M12 5a7 7 0 100 14 7 7 0 000-14z",
  hurts: "M12 3c4 6 6 8 6 12a6 6 0 01-12 0c0-4 2-6 6-12z",
  deadly: "M8 21v-4c-6-3-5-14 4-14s10 11 4 14v4zM9 10v2M15 10v2M12 18v3",
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
