// The tool that paints tiles.
import { EMPTY } from '../../../src/components/tile-cells'
import { cellAt, frameOfCells, mapsOf } from '../../../src/inspect/tile-edges'
import type { Point } from '../../../src/math/polygon'
import { mix } from '../../../src/math/scalar'
import { SUBSTANCE_NAMES } from '../../../src/physics/substances'
import type { Kind, TileMap } from '../../../src/state/tile-map'
import { make } from '../../shell/dom'
import { say } from '../report'
import { paintCells } from '../text/cells'
import type { Board } from './board'
import type { Gesture } from './gestures'
import { type Tool, choiceButton } from './tool'

/** A large map's art may have thousands. The rest are reached by Alt and a click. */
const MOST_KINDS_SHOWN = 60

function lookOf({ water, isSolid, fromAbove, bottom, left, right, substanceIndex, pictures }: Kind): string {
  if (water > 0 || fromAbove?.water) return 'water'
  if (!isSolid && !fromAbove) return pictures[0]?.frame ?? ''
  if (left !== right) return 'slope'
  return bottom > 0 ? 'platform' : SUBSTANCE_NAMES[substanceIndex]
}

const labelOf = (kind: Kind): string => (kind.name === EMPTY ? 'erase' : `${kind.name} ${lookOf(kind)}`)

/** A quick pointer skips cells, so those on the way are painted too. */
function cellsBetween(from: Point, to: Point): Point[] {
  const steps = Math.max(1, Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]))
  const along = (axis: 0 | 1, step: number): number => Math.round(mix(from[axis], to[axis], step / steps))
  return Array.from({ length: steps + 1 }, (_, step) => [along(0, step), along(1, step)])
}

const has = (map: TileMap, [column, row]: Point): boolean =>
  column >= 0 && column < map.columns && row >= 0 && row < map.rows

export class Brush implements Tool {
  readonly hint = 'Drag to paint tiles. Alt and a click takes the kind that is there.'
  private handle: number | undefined
  private kind: string | undefined

  constructor(private readonly board: Board) {}

  options(): HTMLElement[] {
    const { map } = this
    if (!map) return [make('span', '', 'This scene has no tile map. Open the example of a level, or drop a map.')]
    const kind = this.kindIn(map)
    const shown = map.kinds.filter(({ name }, i) => i < MOST_KINDS_SHOWN || name === kind)
    const buttons = shown.map((each) => choiceButton(labelOf(each), each.name === kind, () => (this.kind = each.name)))
    return this.maps.length > 1 ? [this.mapList(map), ...buttons] : buttons
  }

  target(pixel: Point): Point[][] {
    const { map, board } = this
    const cell = map && cellAt(board.lens, map, pixel)
    return cell && has(map, cell) ? [frameOfCells(board.lens, map, cell, [1, 1])] : []
  }

  begin(pixel: Point, { altKey }: PointerEvent): Gesture | undefined {
    const { board } = this
    const map = board.workspace.canEdit() ? this.map : undefined
    if (!map) return undefined
    if (!altKey) return this.stroke(map, pixel)
    this.kind = map.kindAt(...cellAt(board.lens, map, pixel)).name
    board.select(board.selection)
    return undefined
  }

  private get maps(): TileMap[] {
    const { lens, handles } = this.board
    return mapsOf(lens.state).filter(({ handle, columns }) => columns > 0 && handles.includes(handle))
  }

  /** The one that was chosen, or else selected, or else the first with anything solid. */
  private get map(): TileMap | undefined {
    const { maps } = this
    const wanted = this.handle ?? this.board.selection[0]
    return maps.find(({ handle }) => handle === wanted) ?? maps.find(({ meets }) => meets) ?? maps[0]
  }

  private kindIn({ kinds }: TileMap): string {
    return (kinds.find(({ name }) => name === this.kind) ?? kinds[1] ?? kinds[0]).name
  }

  private mapList(chosen: TileMap): HTMLElement {
    const options = this.maps.map(
      ({ handle }) => new Option(this.board.nameOf(handle), `${handle}`, false, handle === chosen.handle),
    )
    const list = Object.assign(make('select', '', ...options), { ariaLabel: 'Map' })
    list.onchange = (): void => this.board.select([(this.handle = Number(list.value))])
    return list
  }

  private stroke(map: TileMap, start: Point): Gesture {
    const { board } = this
    const { scene, workspace } = board
    const { handle, columns } = map
    const stroke = { cells: new Set<number>(), columns, kind: this.kindIn(map) }
    let last: Point = cellAt(board.lens, map, start)
    function move(pixel: Point): void {
      const cell = cellAt(board.lens, map, pixel)
      for (const [column, row] of cellsBetween(last, cell).filter((each) => has(map, each))) {
        stroke.cells.add(row * columns + column)
        scene.world.setTiles(handle, { column, row, columns: 1, cells: stroke.kind })
      }
      last = cell
      scene.isStale = true
    }
    function end(): void {
      if (stroke.cells.size > 0) workspace.edit((edit) => paintCells(edit, handle, stroke))
      else say('That is outside the map. Give it more rows or columns in the text.')
    }
    scene.isHeld = true
    move(start)
    return { move, end, cancel: () => workspace.dropPreview() }
  }
}
