/** A list that is refilled in every tick or draw. Unlike an array cut to length 0, it keeps its memory. */
export class List<Item> {
  readonly items: Item[] = []
  count = 0
  private readonly spare: Item[] = []

  clear(): void {
    this.count = 0
  }

  push(item: Item): void {
    this.items[this.count++] = item
  }

  /** A stable merge sort that keeps its spare memory, where `Array.sort` makes a copy. What is in order costs one pass. */
  sort(compare: (a: Item, b: Item) => number): void {
    const { count } = this
    for (let run = 1; run < count; run *= 2) {
      for (let middle = run; middle < count; middle += 2 * run)
        this.merge(middle - run, middle, Math.min(middle + run, count), compare)
    }
  }

  private merge(first: number, middle: number, end: number, compare: (a: Item, b: Item) => number): void {
    const { items, spare } = this
    if (compare(items[middle - 1], items[middle]) <= 0) return
    const length = middle - first
    for (let i = 0; i < length; i++) spare[i] = items[first + i]
    for (let left = 0, right = middle, to = first; left < length; to++)
      items[to] = right < end && compare(items[right], spare[left]) < 0 ? items[right++] : spare[left++]
  }
}
