// Goes through the layers, notes what each gives, and says how to lay that into a grid.
import { quote } from '../../errors'
import type { Point } from '../../math/polygon'
import { UNIT_SQUARE, boundsOf, cellsUnder, moved, pointIn } from '../geometry'
import type { EditorMap, Layer, Level, MapObject, Rect, Stamp, Tile } from '../model'
import type { Building } from './building'
import { Column, type Fit, type Kind } from './fit'
import type { Grid } from './grid'
import { type SolidRules, type Verdict, unusedOf } from './solid-rules'
import { componentOf } from './things'
import { extentOf, usesOf } from './uses'

export type SolidGrid = Grid<Kind, Kind>

/** Something to lay into a grid whose lines pass through a point. */
export interface Source {
  level: Level
  size: number
  through: Point
  /** In the map's pixels. */
  extent: Rect
  /** The layer, if it has anything solid. */
  walls?: Layer
  lay(grid: SolidGrid, origin: Point): void
}

/** A cell is taken if half its width is covered. A shape that gets no cell in that way gets all that it touches. */
const LEAST_WIDTHS = [0.5, 0]

function matters({ isSolid, fields }: Verdict): boolean {
  return isSolid || Object.keys(fields).length > 0
}

function partOf({ isSolid, fields }: Verdict, fit: Fit): Kind {
  if (!isSolid) return { ...fields, shape: 'empty' }
  return fields.shape && fields.shape !== 'empty' ? fields : { ...fields, ...fit.kind }
}

/** In the pixels that the stamp's place is in. */
function shapesOf(stamp: Stamp): Point[][] {
  const { shapes } = stamp.tile
  return (shapes.length > 0 ? shapes : [UNIT_SQUARE]).map((shape) => shape.map((point) => pointIn(stamp, point)))
}

function inCells(shapes: Point[][], size: number, offsetX = 0, offsetY = 0): Point[][] {
  return shapes.map((shape) => shape.map(([x, y]) => [(x + offsetX) / size, (y + offsetY) / size]))
}

export class Survey {
  readonly sources: Source[] = []

  constructor(
    private readonly map: EditorMap,
    private readonly rules: SolidRules,
    private readonly building: Building,
  ) {}

  add(level: Level, layer: Layer): void {
    if (layer.role === 'tiles' || layer.role === 'values') this.addTiles(level, layer)
    for (const object of layer.objects) if (!componentOf(object.className)) this.addObject(level, layer, object)
    for (const key of unusedOf(layer, [...this.rules.alsoKnown, ...(this.building.isTop ? ['overhead'] : [])]))
      this.building.notes.add('Passed over', `the property ${key} of ${layer.label}`)
  }

  private judgeTiles(layer: Layer): Map<Tile, Verdict> {
    const counts = new Map<Tile, number>()
    for (const [{ tile }, { count }] of usesOf(layer)) counts.set(tile, (counts.get(tile) ?? 0) + count)
    const tiles = [...counts.keys()]
    const verdicts = new Map(this.rules.judgeTiles(layer, tiles).map((verdict, i) => [tiles[i], verdict]))
    for (const [tile, verdict] of verdicts) {
      const label = layer.role === 'values' ? `${layer.label}, ${tile.label}` : layer.label
      this.note(label, verdict, 'cell', counts.get(tile))
      for (const key of unusedOf(tile, this.rules.alsoKnown))
        this.building.notes.add('Passed over', `the property ${key} of tiles`)
      if (componentOf(tile.className))
        this.building.notes.add(
          'Passed over',
          `the class ${quote(tile.className)} in ${layer.label}, which only objects take`,
        )
    }
    return verdicts
  }

  private addTiles(level: Level, layer: Layer): void {
    const verdicts = this.judgeTiles(layer)
    const wanted = new Set([...verdicts.keys()].filter((tile) => matters(verdicts.get(tile) as Verdict)))
    const extent = wanted.size > 0 && extentOf(layer, ({ tile }) => wanted.has(tile))
    if (!extent) return
    const size = layer.cellSize
    const cut = (stamp: Stamp): Kind | undefined => {
      if (!wanted.has(stamp.tile)) return undefined
      const column = new Column(inCells(shapesOf(stamp), size), 0)
      const isOneCell = Math.max(stamp.width, stamp.height) <= size
      const fit = column.fit(0, LEAST_WIDTHS[0]) ?? (isOneCell ? column.fit(0, LEAST_WIDTHS[1]) : undefined)
      return fit && this.take(verdicts.get(stamp.tile) as Verdict, fit, layer)
    }
    const lay = (grid: SolidGrid, [x, y]: Point): void => grid.lay(layer, layer.x - x, layer.y - y, cut)
    const walls = [...verdicts.values()].some(({ isSolid }) => isSolid) ? layer : undefined
    this.sources.push({ level, size, through: [layer.x, layer.y], extent: moved(extent, layer.x, layer.y), walls, lay })
  }

  private addObject(level: Level, layer: Layer, object: MapObject): void {
    const shapes = object.stamp ? shapesOf(object.stamp) : object.shapes
    const extent = boundsOf(shapes.flat())
    const verdict = extent && this.rules.judgeObject(layer, object)
    const label = object.className ? `${layer.label}, class ${quote(object.className)}` : layer.label
    if (verdict && (verdict.isSolid || verdict.fields.water || object.stamp)) this.note(label, verdict, 'object')
    else this.building.notes.add('Passed over', `${label} is neither solid nor of a class that wetlight has`, 'object')
    for (const key of verdict?.isSolid ? unusedOf(object, this.rules.alsoKnown) : [])
      this.building.notes.add('Passed over', `the property ${key} of objects`)
    if (!extent || !verdict || !matters(verdict)) return
    const size = this.map.cellSize
    const lay = (grid: SolidGrid, [x, y]: Point): void => {
      const polygons = inCells(shapes, size, layer.x - x, layer.y - y)
      const cells = cellsUnder(moved(extent, layer.x - x, layer.y - y), size)
      this.building.budget.spend(cells.width * (cells.height + polygons.flat().length), object.label)
      LEAST_WIDTHS.some((leastWidth) =>
        this.layPolygons(grid, polygons, cells, leastWidth, (fit) => this.take(verdict, fit, layer)),
      )
    }
    this.sources.push({
      level,
      size,
      walls: verdict.isSolid ? layer : undefined,
      through: [level.bounds.x, level.bounds.y],
      extent: moved(extent, layer.x, layer.y),
      lay,
    })
  }

  /** Returns whether any cell was taken. */
  private layPolygons(
    grid: SolidGrid,
    polygons: Point[][],
    cells: Rect,
    leastWidth: number,
    take: (fit: Fit) => Kind,
  ): boolean {
    let last: Fit | undefined
    let part = 0
    for (let x = cells.x; x < cells.x + cells.width; x++) {
      const column = new Column(polygons, x)
      for (let y = cells.y; y < cells.y + cells.height; y++) {
        const fit = column.fit(y, leastWidth)
        if (!fit) continue
        if (fit !== last) part = grid.numberOf(take((last = fit)))
        grid.put(x, y, part)
      }
    }
    return part > 0
  }

  private take(verdict: Verdict, fit: Fit, { label }: Layer): Kind {
    if (verdict.isSolid && !fit.isExact && !this.building.isTop && !verdict.fields.shape)
      this.building.notes.add(
        'Passed over',
        `the detail of shapes in ${label} that are no block, platform or slope of a cell`,
      )
    return partOf(verdict, fit)
  }

  private note(label: string, { isSolid, fields, reason }: Verdict, unit: string, count = 1): void {
    const { notes } = this.building
    if (isSolid) notes.add('Solid', `${label}, ${reason}`, unit, count)
    else if (fields.water) notes.add('Water', label, unit, count)
    else notes.add('Passed over', `${label} is not solid, ${reason}`, unit, count)
  }
}
