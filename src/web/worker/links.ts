import { fromBase64url, toBase64url } from "@exodus/bytes/base64.js";
import { loadSystem, type Trap } from "../../api/index.ts";
import { InputError, locating, refuse } from "../../common/errors.ts";
import { isRecord } from "../../files/reading/plain.ts";
import { checkedVersion } from "../../files/reading/version.ts";
import { checkedTrap } from "../../files/trap.ts";

/** A link is its version, a dot, and gzipped JSON. Gzip's checksum tells when one has been cut or changed. */
const LINK_VERSION = 1;
const LONGEST_LINK = 30_000;
/** Gzip can swell a thousandfold, so what a link holds has a limit of its own. */
const MOST_BYTES = 500_000;

/** A link for players holds the clue and nothing else. */
export async function linkTo(trap: Trap, audience: "gm" | "players"): Promise<string> {
  const content = new Blob([JSON.stringify(audience === "gm" ? { trap } : { clue: trap.clue })]);
  const packed = await new Response(content.stream().pipeThrough(new CompressionStream("gzip"))).arrayBuffer();
  const link = `${LINK_VERSION}.${toBase64url(new Uint8Array(packed))}`;
  return link.length <= LONGEST_LINK && content.size <= MOST_BYTES
    ? link
    : refuse("limit", "This trap is too large for a link.", "Send a backup instead.");
}

const damaged = (): never =>
  refuse("bad-link", "This link is damaged, or was cut short.", "Ask for it to be sent again.");

async function unpacked(packed: string): Promise<unknown> {
  let bytes = 0;
  const limited = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, onward) {
      bytes += chunk.length;
      onward.enqueue(bytes > MOST_BYTES ? damaged() : chunk);
    },
  });
  const stream = new Blob([fromBase64url(packed) as BlobPart]).stream();
  return new Response(stream.pipeThrough(new DecompressionStream("gzip")).pipeThrough(limited)).json();
}

async function contentOf(link: string): Promise<Record<string, unknown>> {
  const [, version, packed = ""] = /^([1-9]\d{0,5})\.(.*)$/.exec(link) ?? damaged();
  locating(
    () => ({ path: [] }),
    () => checkedVersion("link", version, LINK_VERSION),
  );
  if (link.length > LONGEST_LINK) damaged();
  const content = await unpacked(packed).catch(damaged);
  return isRecord(content) ? content : damaged();
}

const inOrder = (value: unknown): string =>
  JSON.stringify(value, (_key, inner) =>
    isRecord(inner) ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1))) : inner,
  );

export async function trapInLink(link: string): Promise<Trap> {
  const { trap } = await contentOf(link);
  if (!isRecord(trap) || typeof trap.system !== "string") return damaged();
  const system = await loadSystem(trap.system);
  let checked: Trap;
  try {
    checked = checkedTrap(system, trap);
  } catch (error) {
    // A stranger may have made the link, and whatever it trips over, the GM's answer is the same.
    if (error instanceof InputError) throw error;
    return damaged();
  }
  // A built-in trap is known by its exact text, which checking puts in another order.
  return inOrder(checked) === inOrder(trap) ? (trap as unknown as Trap) : checked;
}

export async function clueInLink(link: string): Promise<string> {
  const { clue } = await contentOf(link);
  return typeof clue === "string" ? clue : damaged();
}
