// A map's cells as shared state: packed texts in a pool, so that hashes and snapshots cost what has changed.

import { PLANES } from '../components/tiles'
import { type Handle, ownersOf, rowOf } from '../ecs/entities'
import { addRow } from '../ecs/table'
import type { TileState } from '../state/features'
import { Place } from '../state/stage'
import { CHUNK_CELLS, TileMap } from '../state/tile-map'
import { EMPTY, MOST_CELLS, eachPackedRun, isEmptyName } from '../components/tile-cells'

/** The row of a map's first chunk, or where that would be. */
export function firstChunk({ pools: { tileChunk } }: TileState, handle: Handle): number {
  let low = 0
  let high = tileChunk.count
  while (low < high) {
    const middle = (low + high) >> 1
    if (tileChunk.target[middle] < handle) low = middle + 1
    else high = middle
  }
  return low
}

export function chunksOf(state: TileState, handle: Handle): string[] {
  const { count, cells } = state.pools.tileChunk // a snapshot's draft has no columns until it has rows
  return count === 0 ? [] : cells.slice(firstChunk(state, handle), firstChunk(state, handle + 1))
}

export function replaceChunks(state: TileState, handle: Handle, chunks: string[]): void {
  const pool = state.pools.tileChunk
  const [first, end, count] = [firstChunk(state, handle), firstChunk(state, handle + 1), pool.count]
  const total = count + chunks.length - (end - first)
  while (pool.count < total) addRow(pool)
  for (const column of pool.columns) column.copyWithin(first + chunks.length, end, count)
  pool.count = total
  chunks.forEach((cells, i) => {
    pool.target[first + i] = handle
    pool.cells[first + i] = cells
  })
}

/** Brings a map's cells up to date with its row and its chunks. */
export function loadCells(state: TileState, map: TileMap, row: number): TileMap {
  const { columnCount, rowCount, kinds, plane } = state.tables.tiles
  map.reshape(columnCount[row], rowCount[row], kinds[row], PLANES[plane[row]] === 'top')
  if (map.isLoaded) return map
  const { cells } = state.pools.tileChunk
  const first = firstChunk(state, map.handle)
  let hasChanged = false
  map.isLoaded = true
  for (let chunk = 0; chunk * CHUNK_CELLS < map.cells.length; chunk++)
    hasChanged = map.unpack(chunk, cells[first + chunk]) || hasChanged
  if (hasChanged) map.measure(0, map.columns - 1)
  return map
}

/** Throws unless a snapshot's chunks are just those of its maps. The staged maps are still those of before. */
export function checkChunks(state: TileState): void {
  const { columnCount, rowCount, kinds, entity, count } = state.tables.tiles
  const { target } = state.pools.tileChunk
  let found = 0
  for (let row = 1; row < state.pools.tileChunk.count; row++) if (target[row] < target[row - 1]) throw new Error()
  for (let row = 0; row < count; row++) {
    const cells = columnCount[row] * rowCount[row]
    const chunks = chunksOf(state, entity[row])
    const names = JSON.parse(kinds[row])
    const staged = state.maps.byHandle.get(entity[row])
    const known = staged?.isShaped(columnCount[row], rowCount[row], kinds[row]) ? staged.chunks : []
    const isSound = (text: string, i: number): boolean =>
      text === known[i] ||
      eachPackedRun(text, (name) => {
        if (!isEmptyName(name) && !Object.hasOwn(names, name)) throw new Error()
      }) === Math.min(CHUNK_CELLS, cells - i * CHUNK_CELLS)
    const isOutsize = cells > MOST_CELLS || (cells === 0 && columnCount[row] + rowCount[row] > 0)
    if (isOutsize || chunks.length !== Math.ceil(cells / CHUNK_CELLS) || !chunks.every(isSound)) throw new Error()
    found += chunks.length
  }
  if (found !== state.pools.tileChunk.count) throw new Error()
}

type CellDifference = { handle: Handle; component: string; field: string; a: string; b: string }

/** Cell by cell, for the maps that both worlds have. */
export function* diffCells(a: TileState, b: TileState): Generator<CellDifference> {
  for (const handle of ownersOf(a.tables.tiles)) {
    if (rowOf(b.tables.tiles, handle) < 0 || String(chunksOf(a, handle)) === String(chunksOf(b, handle))) continue
    const maps = [a, b].map((state) =>
      loadCells(state, new TileMap(new Place(handle)), rowOf(state.tables.tiles, handle)),
    )
    for (let row = 0; row < Math.min(maps[0].rows, maps[1].rows); row++) {
      for (let column = 0; column < Math.min(maps[0].columns, maps[1].columns); column++) {
        const [inA, inB] = [maps[0].kindAt(column, row).name, maps[1].kindAt(column, row).name]
        if (inA === inB) continue
        const field = `cell[row ${row}, column ${column}]`
        yield { handle, component: 'tiles', field, a: inA === EMPTY ? '.' : inA, b: inB === EMPTY ? '.' : inB }
      }
    }
  }
}
