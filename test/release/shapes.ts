/** Writes types down, and compares them, by their members alone: not by how the source happens to spell them. */

import ts from "typescript";
import { wrapped } from "./pin.ts";

const { TypeFlags, SymbolFlags } = ts;

const isOptional = (symbol) => Boolean(symbol.flags & SymbolFlags.Optional);
const isType = (symbol) => Boolean(symbol.flags & SymbolFlags.Type);
const hasMembers = (type) => Boolean(type.flags & (TypeFlags.Object | TypeFlags.Intersection));
const isAbsent = (type) => Boolean(type.flags & (TypeFlags.Undefined | TypeFlags.Null));
const isReadonlyList = (type) => type.symbol?.name === "ReadonlyArray" || type.target?.readonly === true;
const alternativesOf = (type) => (type.isUnion() ? type.types : [type]);
const byName = (a, b) => (a.name < b.name ? -1 : 1);

/** What both the writer and the comparer ask of the compiler. */
function questions({ checker, isBuiltIn }) {
  return {
    typeOf: (symbol) => (isType(symbol) ? checker.getDeclaredTypeOfSymbol(symbol) : checker.getTypeOfSymbol(symbol)),
    /** An array, a tuple, a `Promise` and the like, which are known by their type arguments. */
    isContainer: (type) =>
      checker.isTupleType(type) || (isBuiltIn(type.symbol) && Boolean(type.symbol.flags & SymbolFlags.Interface)),
    argumentsOf: (type) =>
      type.target ? checker.getTypeArguments(type).slice(0, type.target.typeParameters?.length) : [],
    mayOmit: (parameter) => checker.isOptionalParameter(parameter.valueDeclaration),
    spelling: (type) =>
      checker.typeToString(type, undefined, ts.TypeFormatFlags.InTypeAlias | ts.TypeFormatFlags.NoTruncation),
  };
}

/** One declaration for each export, with inherited and picked members written out. Only exported names appear. */
export function declarationsOf(published) {
  const { checker, exports, isBuiltIn } = published;
  const { typeOf, isContainer, argumentsOf, mayOmit, spelling } = questions(published);
  const types = exports.filter(({ symbol }) => isType(symbol));
  const nameable = types.filter(({ symbol }) => hasMembers(typeOf(symbol)) || typeOf(symbol).isUnion());
  const names = new Map([
    ...nameable.map(({ name, symbol }) => [typeOf(symbol), name]),
    ...types.map(({ name, symbol }) => [symbol, name]),
  ]);
  const unions = nameable
    .map(({ symbol }) => typeOf(symbol))
    .filter((type) => type.isUnion())
    .sort((a, b) => b.types.length - a.types.length);

  const angled = (texts) => (texts.length > 0 ? `<${texts.join(", ")}>` : "");
  const parameterList = (parameters = []) =>
    angled(
      parameters.map((parameter) => {
        const bound = parameter.getConstraint();
        const usual = parameter.getDefault();
        return `${parameter.symbol.name}${bound ? ` extends ${write(bound)}` : ""}${usual ? ` = ${write(usual)}` : ""}`;
      }),
    );

  function field(symbol, optional) {
    const name = /^\w+$/.test(symbol.name) ? symbol.name : `"${symbol.name}"`;
    const type = checker.getTypeOfSymbol(symbol);
    if (!optional) return `${name}: ${write(type)}`;
    return `${name}?: ${writeUnion(alternativesOf(type).filter(({ flags }) => !(flags & TypeFlags.Undefined)))}`;
  }

  function signature(call) {
    const taken = call.parameters.map((parameter) => field(parameter, mayOmit(parameter)));
    return `${parameterList(call.typeParameters)}(${taken.join(", ")}): ${write(call.getReturnType())}`;
  }

  function members(type) {
    const own = checker.getPropertiesOfType(type).toSorted(byName);
    const all = [
      ...type.getCallSignatures().map(signature),
      ...checker.getIndexInfosOfType(type).map((index) => `[key: ${write(index.keyType)}]: ${write(index.type)}`),
      ...own.map((symbol) => field(symbol, isOptional(symbol))),
    ];
    return `{ ${all.join("; ")} }`;
  }

  function writeUnion(alternatives, except) {
    const texts = [];
    let left = alternatives;
    for (const union of unions) {
      if (union === except || !union.types.every((type) => left.includes(type))) continue;
      // One list of words that happens to hold another is no kind of it.
      if (union.types.length < left.length && union.types.every((type) => type.isLiteral())) continue;
      texts.push(names.get(union));
      left = left.filter((type) => !union.types.includes(type));
    }
    return [...texts, ...left.map(write)].sort().join(" | ").replace("false | true", "boolean");
  }

  function writeContainer(type) {
    const inner = argumentsOf(type).map(write);
    const mark = isReadonlyList(type) ? "readonly " : "";
    if (checker.isTupleType(type)) return `${mark}[${inner.join(", ")}]`;
    if (!checker.isArrayType(type)) return `${type.symbol.name}${angled(inner)}`;
    return /^readonly |\|/.test(inner[0]) ? `${mark}(${inner[0]})[]` : `${mark}${inner[0]}[]`;
  }

  function writeOut(type) {
    if (type.isUnion()) return writeUnion(type.types, type);
    if (!hasMembers(type)) return spelling(type);
    return isContainer(type) ? writeContainer(type) : members(type);
  }

  function write(type) {
    if (type.aliasTypeArguments && names.has(type.aliasSymbol))
      return `${names.get(type.aliasSymbol)}${angled(type.aliasTypeArguments.map(write))}`;
    if (type.target && !isBuiltIn(type.symbol) && names.has(type.symbol)) {
      const given = argumentsOf(type);
      const isUsual = given.every((one, index) => one === type.target.typeParameters[index].getDefault());
      return `${names.get(type.symbol)}${isUsual ? "" : angled(given.map(write))}`;
    }
    return names.get(type) ?? writeOut(type);
  }

  function declaration({ name, symbol }) {
    const type = typeOf(symbol);
    if (symbol.flags & SymbolFlags.Function)
      return type.getCallSignatures().map((call) => `export function ${name}${signature(call)};`);
    if (!isType(symbol)) return `export const ${name}: ${writeOut(type)};`;
    if (symbol.flags & SymbolFlags.Class) {
      const taken = checker.getTypeOfSymbol(symbol).getConstructSignatures()[0].parameters;
      const maker = `constructor(${taken.map((parameter) => field(parameter, mayOmit(parameter))).join(", ")});`;
      return `export class ${name} { ${maker}${members(type).slice(1)}`;
    }
    const parameters = symbol.declarations[0].typeParameters?.map((node) => checker.getTypeAtLocation(node));
    return `export type ${name}${parameterList(parameters)} = ${writeOut(type)};`;
  }

  const lines = [...new Map(exports.map((one) => [one.name, one])).values()].sort(byName).flatMap(declaration);
  return `${lines.map((line) => wrapped(line.split(/(?<=[;,]) | (?=\|)/))).join("\n")}\n`;
}

/**
 * What the exports in `before` have and those in `after` lack: an export, a member, a parameter or one of a union's
 * alternatives, or the type of one. Each is named by the shortest way to it, such as `Odds.members[].down`.
 */
export function lossesBetween(published, before, after) {
  const { checker } = published;
  const { typeOf, isContainer, argumentsOf, mayOmit, spelling } = questions(published);
  const named = new Set(before.filter(({ symbol }) => isType(symbol)).map(({ symbol }) => typeOf(symbol)));
  const compared = new Map();

  /** A type parameter stands for all that it allows. */
  const bounded = (type) => (type.isTypeParameter() ? (type.getConstraint() ?? type) : type);

  function compare(wasGiven, isGiven, path) {
    const was = bounded(wasGiven);
    const is = bounded(isGiven);
    if (was === is) return [];
    const known = compared.get(was) ?? compared.set(was, new Map()).get(was);
    if (!known.has(is)) {
      // Types contain themselves, so a pair that is met again on the way down counts as alike.
      known.set(is, []);
      known.set(is, compareAnew(was, is, named.has(was) ? checker.typeToString(was) : path));
    }
    return known.get(is);
  }

  function compareAnew(was, is, path) {
    if (was.isUnion() && is.isUnion()) return compareUnions(was, is, path);
    const changed = [`${path} was ${checker.typeToString(was)}, and is ${checker.typeToString(is)}`];
    if (!hasMembers(was) || !hasMembers(is)) return spelling(was) === spelling(is) ? [] : changed;
    if (!isContainer(was) && !isContainer(is)) return compareMembers(was, is, path);
    if (was.symbol?.name !== is.symbol?.name || argumentsOf(was).length > argumentsOf(is).length) return changed;
    return argumentsOf(was).flatMap((inner, index) => compare(inner, argumentsOf(is)[index], `${path}[]`));
  }

  function compareUnions(was, is, path) {
    const kindOf = (type) => {
      const kind = hasMembers(type) && type.getProperty("kind");
      return kind ? checker.typeToString(checker.getTypeOfSymbol(kind)) : "";
    };
    const lost = was.types.flatMap((one) => {
      const alike = is.types.filter((other) =>
        hasMembers(one) ? hasMembers(other) && kindOf(other) === kindOf(one) : spelling(other) === spelling(one),
      );
      const [fewest] = alike.map((other) => compare(one, other, path)).sort((a, b) => a.length - b.length);
      return fewest ?? [`${path} can no longer be ${kindOf(one) || checker.typeToString(one)}`];
    });
    const mayBeAbsent = is.types.some((type) => isAbsent(type) && !was.types.includes(type));
    return mayBeAbsent ? [...lost, `${path} may now be absent`] : lost;
  }

  function compareSymbols(was, is, path) {
    if (!is) return [`${path} is gone`];
    return compare(checker.getTypeOfSymbol(was), checker.getTypeOfSymbol(is), path);
  }

  function compareCalls(was, is, path) {
    if (!is) return [`${path} cannot be called`];
    const added = is.parameters.slice(was.parameters.length).filter((parameter) => !mayOmit(parameter));
    return [
      ...was.parameters.flatMap((one, index) => compareSymbols(one, is.parameters[index], `${path}(${one.name})`)),
      ...added.map(({ name }) => `${path} now needs ${name}`),
      ...compare(was.getReturnType(), is.getReturnType(), `${path}()`),
    ];
  }

  function compareMembers(was, is, path) {
    return [
      ...was.getProperties().flatMap((one) => compareSymbols(one, is.getProperty(one.name), `${path}.${one.name}`)),
      ...checker.getIndexInfosOfType(was).flatMap(({ keyType, type }) => {
        const index = checker.getIndexInfosOfType(is).find((other) => other.keyType === keyType);
        return index ? compare(type, index.type, `${path}[key]`) : [`${path}[key] is gone`];
      }),
      ...was.getCallSignatures().flatMap((call, index) => compareCalls(call, is.getCallSignatures()[index], path)),
      ...was.getConstructSignatures().flatMap((call) => compareCalls(call, is.getConstructSignatures()[0], path)),
    ];
  }

  const losses = before.flatMap(({ name, symbol }) => {
    const now = after.find((other) => other.name === name)?.symbol;
    if (!now) return [`${name} is gone`];
    return symbol.flags & SymbolFlags.Value
      ? compareSymbols(symbol, now, name)
      : compare(typeOf(symbol), typeOf(now), name);
  });
  return [...new Set(losses)];
}
