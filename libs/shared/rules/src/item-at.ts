/** The item at an index that the caller knows to be in range. Throws if it is not. */
export function itemAt<Item>(items: readonly Item[], index: number): Item {
  const item = items[index];
  if (item === undefined) {
    throw new RangeError(`There is no item ${index} among ${items.length}.`);
  }
  return item;
}
