const PAGE_BITS = 10
const IN_PAGE = (1 << PAGE_BITS) - 1

/** A page's last slot counts its rows. */
const USED = IN_PAGE + 1

/** From a handle to a row: a sparse set in pages. Handles only rise, so a page is freed with its last row. */
export class RowIndex {
  private readonly pages: (Int32Array | undefined)[] = []

  /** -1 if it has none. */
  get(handle: number): number {
    const page = this.pages[handle >>> PAGE_BITS]
    return page === undefined ? -1 : page[handle & IN_PAGE] - 1
  }

  set(handle: number, row: number): void {
    const page = (this.pages[handle >>> PAGE_BITS] ??= new Int32Array(USED + 1))
    if (page[handle & IN_PAGE] === 0) page[USED]++
    page[handle & IN_PAGE] = row + 1
  }

  /** For a handle that has a row. */
  delete(handle: number): void {
    const page = this.pages[handle >>> PAGE_BITS] as Int32Array
    page[handle & IN_PAGE] = 0
    if (--page[USED] === 0) this.pages[handle >>> PAGE_BITS] = undefined
  }
}
