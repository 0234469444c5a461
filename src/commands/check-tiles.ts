// Refuses cells that a map cannot take. Each error names the row and the column.

import { CELL_FIELDS, PLANES, type Tiles } from '../components/tiles'
import { type Handle, rowOf } from '../ecs/entities'
import { type Patch, defineComponent, whole } from '../ecs/fields'
import { fail, joinPath, quote } from '../errors'
import type { TileState } from '../state/features'
import { requireFeature } from './lacking'
import type { Roster } from './roster'
import {
  type Cells,
  MOST_CELLS,
  type PlacedCells,
  eachSpan,
  extentOf,
  hasCells,
  isEmptyName,
} from '../components/tile-cells'
import { chunksOf } from './tile-chunks'
import type { EntityPatch } from './types'

type TilesPatch = Patch<typeof Tiles>

/** The keys that stand beside `setTiles`. */
export const TileEdit = defineComponent('tileEdit', 'A rectangle of cells that takes the place of those in a map.', {
  column: whole('Of its top left cell, from 0.', { max: MOST_CELLS }),
  row: whole('See `column`.', { max: MOST_CELLS }),
  ...CELL_FIELDS,
})

/** What a map will be once the commands that wait have been applied. */
class Prospect {
  private readonly patches: TilesPatch[] = []
  private readonly row: number

  constructor(
    private readonly roster: Roster<TileState>,
    private readonly handle: Handle,
  ) {
    this.row = rowOf(roster.state.tables.tiles, handle)
    for (const { tiles: patch } of roster.waitingPatches.get(handle) ?? []) {
      if (patch) this.patches.push(patch)
      if (patch !== null) continue
      this.row = -1 // it will have been taken away
      break
    }
  }

  get extent(): [columns: number, rows: number] {
    const { columnCount, rowCount } = this.roster.state.tables.tiles
    const latest = this.patches.find(hasCells)
    return latest ? extentOf(latest) : this.row < 0 ? [0, 0] : [columnCount[this.row], rowCount[this.row]]
  }

  get plane(): (typeof PLANES)[number] {
    const latest = this.patches.find(({ plane }) => plane)?.plane
    return latest ?? PLANES[this.row < 0 ? 0 : this.roster.state.tables.tiles.plane[this.row]]
  }

  get kindNames(): ReadonlySet<string> {
    const latest = this.patches.find(({ kinds }) => kinds)?.kinds
    return latest
      ? new Set(Object.keys(latest))
      : namesIn(this.row < 0 ? '{}' : this.roster.state.tables.tiles.kinds[this.row])
  }

  /** The cells that it was last given whole, then the edits that follow. */
  get layers(): PlacedCells[] {
    const { roster, handle, row } = this
    const columns = this.extent[0]
    let layers: PlacedCells[] = row < 0 ? [] : [{ columns, cells: chunksOf(roster.state, handle).join(' ') }]
    for (const { command } of roster.admitted.filter((each) => each.handle === handle)) {
      const patch = 'spawn' in command ? command.spawn.tiles : 'set' in command ? command.to.tiles : undefined
      if ('setTiles' in command) layers.push(command)
      else if (patch === null) layers = []
      else if (patch && hasCells(patch)) layers = [patch]
    }
    return layers
  }
}

/** A game digs in one map again and again, which may have thousands of kinds. */
const lastKinds = { text: '{}', names: new Set<string>() }

function namesIn(text: string): ReadonlySet<string> {
  if (text !== lastKinds.text) {
    lastKinds.text = text
    lastKinds.names = new Set(Object.keys(JSON.parse(text)))
  }
  return lastKinds.names
}

function checkForm(given: Cells, path: string): [columns: number, rows: number] {
  if (given.rows && (given.cells !== undefined || given.columns))
    fail('conflict', joinPath(path, 'rows'), 'give either `rows`, or `columns` and `cells`, and not both.')
  if (!given.rows && (!given.columns || given.cells === undefined))
    fail(
      'bad-value',
      joinPath(path, given.columns ? 'cells' : 'columns'),
      'give either `rows`, or both `columns` and `cells`.',
    )
  const [columns, rows] = extentOf(given)
  if (rows > 0 && Number.isInteger(rows)) return [columns, rows]
  const row = Math.floor(rows)
  return fail(
    'bad-value',
    joinPath(path, 'cells'),
    `row ${row} has ${Math.round((rows - row) * columns)} of its ${columns} columns.`,
  )
}

function refuseName(name: string, column: number, row: number, path: string): never {
  const place = `row ${row}, column ${column}`
  fail('unknown-name', path, `${place} is ${quote(name)}, which is not in \`kinds\`. Add it there, or empty the cell.`)
}

/** With more cells than this, it pays to compile a pattern. */
const MANY_CELLS = 10_000

function areRowsKnown(rows: readonly string[], names: ReadonlySet<string>): boolean {
  const characters = [...names].filter((name) => name.length === 1)
  const escaped = characters.map((each) => `\\u${each.charCodeAt(0).toString(16).padStart(4, '0')}`)
  const unknown = new RegExp(`[^. 0${escaped.join('')}]`)
  return !rows.some((row) => unknown.test(row))
}

/** The place that an error names is the map's, also for an edit. */
function checkNames(given: PlacedCells, names: ReadonlySet<string>, path: string): void {
  const { rows } = given
  if (rows && rows.length * rows[0].length > MANY_CELLS && areRowsKnown(rows, names)) return
  eachSpan(given, (name, column, row) => {
    if (!names.has(name) && !isEmptyName(name)) refuseName(name, column, row, path)
  })
}

/** Throws if a cell will still be of one of these kinds. */
function checkUnused(map: Prospect, dropped: string[], path: string): void {
  const [columns, rows] = map.extent
  const codes = new Map(dropped.map((name, i) => [name, i + 1]))
  const cells = new Uint16Array(columns * rows)
  for (const layer of map.layers) {
    eachSpan(layer, (name, column, row, count) => {
      const first = row * columns + column
      cells.fill(codes.get(name) ?? 0, first, first + count)
    })
  }
  const at = cells.findIndex((code) => code > 0)
  if (at >= 0) refuseName(dropped[cells[at] - 1], at % columns, Math.floor(at / columns), path)
}

function pathOfCells(given: Cells, path: string): string {
  return joinPath(path, given.rows ? 'rows' : 'cells')
}

export function checkTilesPatch(
  roster: Roster<TileState>,
  handle: Handle,
  { tiles: patch }: EntityPatch,
  at: string,
): void {
  if (!patch) return
  const path = joinPath(at, 'tiles')
  const map = new Prospect(roster, handle)
  if ((patch.plane ?? map.plane) === 'side' && Object.values(patch.kinds ?? {}).some(({ water }) => water))
    requireFeature(roster.state.kit, 'sideWater', joinPath(path, 'kinds'))
  const names = patch.kinds ? new Set(Object.keys(patch.kinds)) : map.kindNames
  if (hasCells(patch) || patch.columns) {
    checkForm(patch, path)
    checkNames(patch, names, pathOfCells(patch, path))
  } else if (patch.kinds) {
    const dropped = [...map.kindNames].filter((name) => !names.has(name))
    if (dropped.length > 0) checkUnused(map, dropped, joinPath(path, 'kinds'))
  }
}

function checkInside(axis: 'column' | 'row', last: number, count: number, path: string): void {
  if (last >= count)
    fail('bad-value', joinPath(path, axis), `${axis} ${last} is outside the map, which has ${count} ${axis}s.`)
}

export function fitEdit(roster: Roster<TileState>, edit: Patch<typeof TileEdit>, handle: Handle, path: string): void {
  if (!roster.has(handle, 'tiles'))
    fail('conflict', joinPath(path, 'setTiles'), `${roster.labelOf(handle)} is not a tile map.`)
  const map = new Prospect(roster, handle)
  const { column = 0, row = 0 } = edit
  const [columns, rows] = checkForm(edit, path)
  const [columnCount, rowCount] = map.extent
  checkInside('column', column + columns - 1, columnCount, path)
  checkInside('row', row + rows - 1, rowCount, path)
  checkNames(edit, map.kindNames, pathOfCells(edit, path))
}
