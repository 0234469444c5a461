// Gives a map its cells, and edits them. `check-tiles.ts` has checked that each may be done.

import { PLANES } from '../../../components/tiles'
import type { Data } from '../../../ecs/check'
import { type Handle, rowOf } from '../../../ecs/entities'
import type { TileState } from '../../../state/features'
import type { CellArea } from '../../../state/level'
import { CHUNK_CELLS, type TileMap } from '../../../state/tile-map'
import { refreshStage } from '../stage-build'
import {
  addSharedRows,
  forgetFloors,
  keepFloorsAround,
  keepFloorsUnderMap,
  keepFloorsUnderRoofs,
  keepNewFloorsDry,
} from './exceptions'
import {
  type Cells,
  type PlacedCells,
  eachRun,
  eachSpan,
  extentOf,
  hasCells,
  isEmptyName,
} from '../../../components/tile-cells'
import { chunksOf, firstChunk, replaceChunks } from '../../../commands/tile-chunks'
import type { EntityPatch } from '../../../commands/types'

function giveCells(state: TileState, handle: Handle, row: number, given: Cells): void {
  const { tiles } = state.tables
  const map = state.maps.obtain(state.stage.placeOf(handle))
  const [columns, rows] = extentOf(given)
  tiles.columnCount[row] = columns
  tiles.rowCount[row] = rows
  map.reshape(columns, rows, tiles.kinds[row], PLANES[tiles.plane[row]] === 'top')
  map.cells.fill(0)
  eachRun(given, (name, at, count) => isEmptyName(name) || map.fill(name, at, count))
  map.measure(0, columns - 1)
  const chunks = Array.from({ length: Math.ceil(map.cells.length / CHUNK_CELLS) }, (_, chunk) => map.pack(chunk))
  replaceChunks(state, handle, chunks)
  map.isLoaded = true
}

/** Packs again the chunks that an area touches. */
function storeArea(state: TileState, map: TileMap, { column, row, columns, rows }: CellArea): void {
  const first = firstChunk(state, map.handle)
  let chunk = 0
  for (let line = row; line < row + rows; line++) {
    const at = line * map.columns + column
    for (chunk = Math.max(chunk, Math.floor(at / CHUNK_CELLS)); chunk * CHUNK_CELLS < at + columns; chunk++)
      state.pools.tileChunk.cells[first + chunk] = map.pack(chunk)
  }
}

/** The floors under a map that goes, or gets other cells, begin from the water that they have. */
export function beforePatch(state: TileState, handle: Handle, patch: EntityPatch | undefined): void {
  if ((patch && patch.tiles === undefined) || rowOf(state.tables.tiles, handle) < 0) return
  refreshStage(state)
  const map = state.maps.byHandle.get(handle) as TileMap
  if (map.isTop) keepFloorsUnderRoofs(state, map)
  else keepFloorsUnderMap(state, map, map.x, map.y)
}

export function patchTiles(state: TileState, handle: Handle, patch: EntityPatch | undefined): void {
  const { tileWetness, tileChunk } = state.pools
  const hasTraces = tileWetness.count + tileChunk.count > 0 || Object.values(state.tileCover).some(Boolean)
  if (patch ? patch.tiles === undefined : !hasTraces) return
  const row = rowOf(state.tables.tiles, handle)
  const given = patch?.tiles ?? {}
  if (row < 0 || hasCells(given) || given.plane) forgetFloors(state, handle)
  if (row < 0) return replaceChunks(state, handle, [])
  if (hasCells(given)) giveCells(state, handle, row, given)
  if (given.kinds) addSharedRows(state, given.kinds)
}

export function setTiles(state: TileState, edit: PlacedCells, handle: Handle): void {
  refreshStage(state)
  const map = state.maps.byHandle.get(handle) as TileMap
  const { column = 0, row = 0 } = edit
  const [columns, rows] = extentOf(edit)
  const area = { column, row, columns, rows }
  keepFloorsAround(state, map, area)
  eachSpan(edit, (name, atColumn, atRow, count) => map.fill(name, atRow * map.columns + atColumn, count))
  map.measure(column, column + columns - 1)
  storeArea(state, map, area)
  keepNewFloorsDry(state, map, area)
  for (const edited of state.kit.hooks.edited) edited(state, handle, area)
  state.stage.markStale(handle)
}

export function readCells(state: TileState, handle: Handle, component: string, values: Data): void {
  if (component !== 'tiles') return
  const columns = state.tables.tiles.columnCount[rowOf(state.tables.tiles, handle)]
  if (columns > 0) Object.assign(values, { columns, cells: chunksOf(state, handle).join(' ') })
}
