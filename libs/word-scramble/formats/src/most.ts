/** Whether something holds for more than half of the items. */
export function most<Item>(items: readonly Item[], holds: (item: Item) => boolean): boolean {
  return items.filter(holds).length * 2 > items.length;
}

/** The value that weighs most among the items, and of equals the first. Each weighs 1 unless told. */
export function prevailing<Item, Value>(
  items: readonly Item[],
  valueOf: (item: Item) => Value,
  weightOf: (item: Item) => number = () => 1,
): Value | undefined {
  const weights = new Map<Value, number>();
  for (const item of items) {
    weights.set(valueOf(item), (weights.get(valueOf(item)) ?? 0) + weightOf(item));
  }
  return [...weights].sort(([, one], [, other]) => other - one)[0]?.[0];
}
