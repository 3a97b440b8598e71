/**
 * Loops whose body asks the driver something. The answer comes through a callback, and under the odds it comes several
 * times, so a `for` loop cannot carry it to the next item. For the same reason a step must not change what it is given.
 */

/** Carries a value through the items in order, as `reduce` does. Each step hands the new value to `next`. */
export function fold<Item, Value>(
  items: readonly Item[],
  start: Value,
  step: (sofar: Value, item: Item, next: (value: Value) => void) => void,
  then: (value: Value) => void,
): void {
  const from = (index: number, sofar: Value): void => {
    if (index === items.length) then(sofar);
    else step(sofar, items[index] as Item, (value) => from(index + 1, value));
  };
  from(0, start);
}

/** A question about an item, whose answer goes to `then`. */
export type Asking<Item, Answer> = (item: Item, then: (answer: Answer) => void) => void;

/** The answer for each item, as `map` gives. */
export function mapEach<Item, Answer>(
  items: readonly Item[],
  ask: Asking<Item, Answer>,
  then: (answers: readonly Answer[]) => void,
): void {
  fold<Item, readonly Answer[]>(
    items,
    [],
    (answers, item, next) => ask(item, (answer) => next([...answers, answer])),
    then,
  );
}

/** The items that pass a test, as `filter` gives. */
export function filterEach<Item>(
  items: readonly Item[],
  test: Asking<Item, boolean>,
  then: (passed: readonly Item[]) => void,
): void {
  fold<Item, readonly Item[]>(
    items,
    [],
    (kept, item, next) => test(item, (passes) => next(passes ? [...kept, item] : kept)),
    then,
  );
}

/** The first item that passes a test, as `find` gives. Nothing is asked about those after it. */
export function findFirst<Item>(
  items: readonly Item[],
  test: Asking<Item, boolean>,
  then: (found: Item | undefined) => void,
): void {
  const from = (index: number): void => {
    if (index === items.length) then(undefined);
    else test(items[index] as Item, (passes) => (passes ? then(items[index]) : from(index + 1)));
  };
  from(0);
}
