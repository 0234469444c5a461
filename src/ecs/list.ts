/** A list that is refilled in every tick or draw. Unlike an array cut to length 0, it keeps its memory. */
export class List<Item> {
  readonly items: Item[] = []
  count = 0

  clear(): void {
    this.count = 0
  }

  push(item: Item): void {
    this.items[this.count++] = item
  }

  /** A Shell sort: in place, where `Array.sort` copies. It is not stable, so `compare` must break ties. */
  sort(compare: (a: Item, b: Item) => number): void {
    const { items, count } = this
    for (let gap = count; gap > 1;) {
      gap = gap < 5 ? 1 : Math.floor(gap / 2.3)
      for (let i = gap; i < count; i++) {
        const item = items[i]
        let at = i
        for (; at >= gap && compare(items[at - gap], item) > 0; at -= gap) items[at] = items[at - gap]
        items[at] = item
      }
    }
  }
}
