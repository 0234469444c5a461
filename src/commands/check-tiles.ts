// Refuses cells that a map cannot take. Each error names the row and the column.

import { CELL_FIELDS, type Tiles } from '../components/tiles'
import { type Handle, rowOf } from '../ecs/entities'
import { type Patch, defineComponent, whole } from '../ecs/fields'
import { fail, joinPath, quote } from '../errors'
import type { TileState } from '../state/features'
import type { Roster } from './roster'
import { type Cells, MOST_CELLS, eachRun, extentOf, hasCells, isEmptyName } from '../components/tile-cells'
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
    for (const patch of roster.waitingPatches(handle, 'tiles')) {
      if (patch) this.patches.push(patch)
      else {
        this.row = -1
        break
      }
    }
  }

  get extent(): [columns: number, rows: number] {
    const { columnCount, rowCount } = this.roster.state.tables.tiles
    const latest = this.patches.find(hasCells)
    return latest ? extentOf(latest) : this.row < 0 ? [0, 0] : [columnCount[this.row], rowCount[this.row]]
  }

  get kindNames(): ReadonlySet<string> {
    const latest = this.patches.find(({ kinds }) => kinds)?.kinds
    return latest
      ? new Set(Object.keys(latest))
      : namesIn(this.row < 0 ? '{}' : this.roster.state.tables.tiles.kinds[this.row])
  }

  /** Its cells, and those of the edits that wait. */
  get contents(): Cells[] {
    const { roster, handle } = this
    const edits = roster.waiting.filter((command) => 'setTiles' in command && roster.find(command.setTiles) === handle)
    const stored = { columns: this.extent[0], cells: this.row < 0 ? '' : chunksOf(roster.state, handle).join(' ') }
    return [this.patches.find(hasCells) ?? stored, ...(edits as Cells[])]
  }
}

/** A game digs in one map again and again, which may have thousands of kinds. */
const lastKinds = { text: '{}', names: new Set<string>() }

function namesIn(text: string): ReadonlySet<string> {
  if (text !== lastKinds.text) lastKinds.names = new Set(Object.keys(JSON.parse((lastKinds.text = text))))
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

function checkNames(given: Cells, names: ReadonlySet<string>, path: string): void {
  const columns = given.rows?.[0].length ?? given.columns ?? 1
  eachRun(given, (name, at) => {
    if (names.has(name) || isEmptyName(name)) return
    const place = `row ${Math.floor(at / columns)}, column ${at % columns}`
    fail(
      'unknown-name',
      path,
      `${place} is ${quote(name)}, which is not in \`kinds\`. Add it there, or empty the cell.`,
    )
  })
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
  const names = patch.kinds ? new Set(Object.keys(patch.kinds)) : map.kindNames
  if (hasCells(patch) || patch.columns) {
    checkForm(patch, path)
    checkNames(patch, names, pathOfCells(patch, path))
  } else if ([...map.kindNames].some((name) => !names.has(name))) {
    for (const cells of map.contents) checkNames(cells, names, joinPath(path, 'kinds'))
  }
}

export function fitEdit(roster: Roster<TileState>, edit: Patch<typeof TileEdit>, handle: Handle, path: string): void {
  if (!roster.has(handle, 'tiles'))
    fail('conflict', joinPath(path, 'setTiles'), `${roster.labelOf(handle)} is not a tile map.`)
  const map = new Prospect(roster, handle)
  const given = checkForm(edit, path)
  ;(['column', 'row'] as const).forEach((axis, i) => {
    const last = (edit[axis] ?? 0) + given[i] - 1
    const count = map.extent[i]
    if (last >= count)
      fail('bad-value', joinPath(path, axis), `${axis} ${last} is outside the map, which has ${count} ${axis}s.`)
  })
  checkNames(edit, map.kindNames, pathOfCells(edit, path))
}
