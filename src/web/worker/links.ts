import { fromBase64url, toBase64url } from "@exodus/bytes/base64.js";
import { refuse } from "../../api/errors.ts";
import type { Trap } from "../../api/index.ts";
import {
  checkLinkVersion,
  clueInContent,
  contentFor,
  LINK_VERSION,
  refuseDamaged,
  trapInContent,
} from "../../api/share-links.ts";

/** A link is its version, a dot, and gzipped JSON. Gzip's checksum tells when one has been cut or changed. */

const LONGEST_LINK = 30_000;
/** Gzip can swell a thousandfold, so what a link holds has a limit of its own. */
const MOST_BYTES = 500_000;

export async function linkTo(trap: Trap, audience: "gm" | "players"): Promise<string> {
  const content = new Blob([JSON.stringify(contentFor(trap, audience))]);
  const packed = await new Response(content.stream().pipeThrough(new CompressionStream("gzip"))).arrayBuffer();
  const link = `${LINK_VERSION}.${toBase64url(new Uint8Array(packed))}`;
  return link.length <= LONGEST_LINK && content.size <= MOST_BYTES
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
  const stream = new Blob([fromBase64url(packed) as BlobPart]).stream();
  return new Response(stream.pipeThrough(new DecompressionStream("gzip")).pipeThrough(limited)).json();
}

async function contentOf(link: string): Promise<unknown> {
  const [, version, packed = ""] = /^([1-9]\d{0,5})\.(.*)$/.exec(link) ?? refuseDamaged();
  checkLinkVersion(version);
  if (link.length > LONGEST_LINK) refuseDamaged();
  return unpacked(packed).catch(refuseDamaged);
}

export async function trapInLink(link: string): Promise<Trap> {
  return trapInContent(await contentOf(link));
}

export async function clueInLink(link: string): Promise<string> {
  return clueInContent(await contentOf(link));
}
