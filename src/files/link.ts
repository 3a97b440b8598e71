import { fromBase64url, toBase64url } from "@exodus/bytes/base64.js";
import { InputError, inField, refuse } from "../common/errors.ts";
import { isRecord } from "../common/records.ts";
import { withoutNoted } from "../model/notes.ts";
import type { Trap } from "../model/trap.ts";
import { loadSystem } from "../systems/registry.ts";
import { checkedVersion } from "./reading/version.ts";
import { checkedTrap, inGivenOrder } from "./trap.ts";

/** A share link is its version, a dot, and gzipped JSON. Gzip's checksum tells when one has been cut or changed. */

const LINK_VERSION = 1;
const LONGEST_LINK = 30_000;
/** Gzip can swell a thousandfold, so what a link holds has a limit of its own. */
const MOST_BYTES = 500_000;

/** A link for players holds the clue and nothing else. */
type LinkContent = { readonly trap: Trap } | { readonly clue: string };

function refuseDamaged(): never {
  return refuse("bad-link", "This link is damaged, or was cut short.", "Ask for it to be sent again.");
}

export async function linkTo(trap: Trap, audience: "gm" | "players"): Promise<string> {
  const content: LinkContent = audience === "gm" ? { trap: withoutNoted(trap) } : { clue: trap.clue };
  const json = new Blob([JSON.stringify(content)]);
  const packed = await new Response(json.stream().pipeThrough(new CompressionStream("gzip"))).arrayBuffer();
  const link = `${LINK_VERSION}.${toBase64url(new Uint8Array(packed))}`;
  return link.length <= LONGEST_LINK && json.size <= MOST_BYTES
    ? link
    : refuse("limit", "This trap is too large for a link.", "Send a backup instead.");
}

async function unpacked(packed: string): Promise<unknown> {
  let bytes = 0;
  const limited = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, onward) {
      bytes += chunk.length;
      onward.enqueue(bytes > MOST_BYTES ? refuseDamaged() : chunk);
    },
  });
  const stream = new Blob([fromBase64url(packed) as Uint8Array<ArrayBuffer>]).stream();
  return new Response(stream.pipeThrough(new DecompressionStream("gzip")).pipeThrough(limited)).json();
}

async function contentOf(link: string): Promise<unknown> {
  const [, version, packed = ""] = /^([1-9]\d{0,5})\.(.*)$/.exec(link) ?? refuseDamaged();
  inField([], () => checkedVersion("link", version, LINK_VERSION));
  if (link.length > LONGEST_LINK) refuseDamaged();
  return unpacked(packed).catch(refuseDamaged);
}

export async function trapInLink(link: string): Promise<Trap> {
  const content = await contentOf(link);
  const trap = isRecord(content) && content.trap;
  if (!isRecord(trap) || typeof trap.system !== "string") return refuseDamaged();
  const system = await loadSystem(trap.system);
  try {
    return inGivenOrder(checkedTrap(system, trap), trap);
  } catch (error) {
    // A stranger may have made the link, and whatever it trips over, the GM's answer is the same.
    if (error instanceof InputError) throw error;
    return refuseDamaged();
  }
}

export async function clueInLink(link: string): Promise<string> {
  const content = await contentOf(link);
  return isRecord(content) && typeof content.clue === "string" ? content.clue : refuseDamaged();
}
