import { type Alias, type Document, isMap, isNode, isScalar, isSeq, visit, type YAMLMap, type YAMLSeq } from "yaml";
import { unlessRefused } from "../../common/errors.ts";
import { isRecord, own } from "../../common/records.ts";
import { sameValue } from "../../common/values.ts";
import { parsedDocument } from "../reading/document.ts";
import { jsonText, jsonValue } from "../reading/json.ts";
import { plainLines } from "../reading/text.ts";
import { LINE_WIDTH, laidOutNode } from "../reading/yaml-text.ts";

type Fields = Readonly<Record<string, unknown>>;

/**
 * YAML or JSON that a GM may have written, after an edit to the plain value that it spells. What the edit leaves alone
 * stays as it was typed, and comments stay with their fields.
 */
export function revisedDocument(text: string, edit: (value: unknown) => unknown): string {
  const source = plainLines(text);
  const json = unlessRefused(() => jsonValue(source.trim(), ""));
  const document: Document | undefined = json === undefined ? parsedDocument(source) : undefined;
  const before = document ? document.toJS() : json;
  const after = edit(before);
  if (sameValue(before, after)) return text;
  const revised = document ? revisedYaml(document, before, after) : jsonText(after as object);
  return text.includes("\r\n") ? revised.replaceAll("\n", "\r\n") : revised;
}

function revisedYaml(document: Document, before: unknown, after: unknown): string {
  const aliased = new Map<Alias, unknown>();
  const meaningOf = (alias: Alias): unknown => alias.resolve(document)?.toJS(document);
  visit(document, { Alias: (_key, alias) => void aliased.set(alias, meaningOf(alias)) });
  document.contents = revisedNode(document, document.contents, before, after) as Document["contents"];
  // What repeated a part that has now changed keeps the meaning that it had.
  visit(document, {
    Alias: (_key, alias) =>
      sameValue(
        unlessDangling(() => meaningOf(alias)),
        aliased.get(alias),
      )
        ? undefined
        : laidOutNode(document, aliased.get(alias)),
  });
  return document.toString({ lineWidth: LINE_WIDTH });
}

function unlessDangling(meaning: () => unknown): unknown {
  try {
    return meaning();
  } catch (error) {
    if (error instanceof ReferenceError) return undefined;
    throw error;
  }
}

function revisedNode(document: Document, node: unknown, before: unknown, after: unknown): unknown {
  if (sameValue(before, after)) return node;
  if (isSeq(node) && Array.isArray(before) && Array.isArray(after)) return revisedList(document, node, before, after);
  // A field that is inherited through "<<" cannot be taken out where it stands.
  if (isMap(node) && isRecord(before) && isRecord(after)) {
    const isOwnOrKept = (field: string): boolean => node.has(field) || own(after, field) !== undefined;
    if (Object.keys(before).every(isOwnOrKept)) return revisedFields(document, node, before, after);
  }
  const fresh = laidOutNode(document, after);
  if (!isNode(node)) return fresh;
  const { comment, commentBefore, spaceBefore } = node;
  return Object.assign(fresh, { comment, commentBefore, spaceBefore });
}

function revisedFields(document: Document, map: YAMLMap, before: Fields, after: Fields): YAMLMap {
  for (const field of new Set([...Object.keys(before), ...Object.keys(after)])) {
    const [old, value] = [own(before, field), own(after, field)];
    if (sameValue(old, value)) continue;
    const pair = map.items.find(({ key }) => isScalar(key) && String(key.value) === field);
    if (!pair) map.add(document.createPair(field, laidOutNode(document, value)));
    else if (value === undefined) map.delete(pair.key);
    else pair.value = revisedNode(document, pair.value, old, value);
  }
  if (Object.keys(after).length > Object.keys(before).length) unfoldIfLong(map);
  return map;
}

function revisedList(
  document: Document,
  list: YAMLSeq,
  before: readonly unknown[],
  after: readonly unknown[],
): YAMLSeq {
  list.items = after.map((item, index) =>
    index < before.length ? revisedNode(document, list.items[index], before[index], item) : laidOutNode(document, item),
  );
  if (after.length > before.length) unfoldIfLong(list);
  return list;
}

/** What has outgrown its one line takes a line for each entry, and the comment that ended that line goes above it. */
function unfoldIfLong(node: YAMLMap | YAMLSeq): void {
  if (!node.flow || JSON.stringify(node).length < LINE_WIDTH) return;
  const commentBefore = [node.commentBefore, node.comment].filter(Boolean).join("\n") || undefined;
  Object.assign(node, { flow: false, commentBefore, comment: undefined });
}
