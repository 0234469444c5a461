// What is solid in all the layers and levels, as one map that is not drawn. A layer on another grid gets a further one.
import type { Description } from '../../commands/types'
import { MOST_CELLS } from '../../components/tile-cells'
import { TileKind } from '../../components/tiles'
import type { Point } from '../../math/polygon'
import { wrap } from '../../math/scalar'
import { cellsUnder, moved, unionOf } from '../geometry'
import type { EditorMap, Layer, Level, Rect } from '../model'
import { type Building, positionOf } from './building'
import { type Kind, areaOf } from './fit'
import { Grid } from './grid'
import { type SolidRules, isOverhead } from './solid-rules'
import { type SolidGrid, type Source, Survey } from './survey'

/** The fuller shape counts, and the later fields. */
function combine(under: Kind = {}, over: Kind): Kind {
  const { shape, left, right } = areaOf(over) >= areaOf(under) ? over : under
  return { ...under, ...over, shape, left, right }
}

function withoutUndefined(kind: object): Kind {
  const entries = Object.entries(kind).filter(([, value]) => value !== undefined)
  return Object.fromEntries(entries.sort())
}

function finish(kind: Kind): Kind | undefined {
  const isSolid = areaOf(kind) > 0
  if (!isSolid && !kind.water && !kind.emissiveNits) return undefined
  const given = {
    ...kind,
    shape: !isSolid ? 'empty' : kind.shape === 'solid' ? undefined : kind.shape,
    water: areaOf(kind) < 1 ? kind.water : undefined,
  }
  return withoutUndefined(given)
}

/** From above, any solid shape fills its cell, and what is not solid is a floor. */
function finishFromAbove(kind: Kind): Kind {
  const height = areaOf(kind) > 0 ? (kind.height ?? Number(TileKind.fields.height.default)) : 0
  const given = { ...kind, height, shape: undefined, left: undefined, right: undefined }
  return withoutUndefined({ ...given, water: height > 0 ? undefined : kind.water })
}

function originOf({ through, size }: Source): Point {
  return [wrap(through[0], size), wrap(through[1], size)]
}

/** Sources on one grid share a map, unless the levels lie so far apart that it would be too large. */
function groupsOf(sources: Source[], { bounds, levels }: EditorMap): Source[][] {
  const groups = new Map<string, Source[]>()
  for (const source of sources) {
    const isVast = levels.length > 1 && (bounds.width / source.size) * (bounds.height / source.size) > MOST_CELLS / 4
    const key = [source.size, ...originOf(source), isVast && levels.indexOf(source.level)].join()
    if (groups.has(key)) groups.get(key)?.push(source)
    else groups.set(key, [source])
  }
  return [...groups.values()]
}

function entityOf(group: Source[], map: EditorMap, building: Building): Description {
  const [{ size }] = group
  const origin = originOf(group[0])
  const cellsOf = (area: Rect): Rect => cellsUnder(moved(area, -origin[0], -origin[1]), size)
  const window = cellsOf(unionOf(group.flatMap(({ extent, level }) => [extent, level.bounds])) as Rect)
  const grid: SolidGrid = new Grid(window, size, combine, building.budget, 'what is solid')
  const byLevel = new Map<Level, Source[]>(map.levels.map((level) => [level, []]))
  for (const source of group) byLevel.get(source.level)?.push(source)
  for (const [level, sources] of byLevel) {
    // It hides the levels beneath it, in the cells that lie wholly within it.
    const { x, y, width, height } = level.bounds
    grid.clear(
      cellsOf({ x: x + size - 0.5, y: y + size - 0.5, width: width - 2 * size + 1, height: height - 2 * size + 1 }),
    )
    for (const source of sources) source.lay(grid, origin)
  }
  return {
    position: positionOf(building, origin[0] + window.x * size, origin[1] + window.y * size),
    tiles: {
      size: size / building.pixelsPerMeter,
      cellPixels: size,
      ...grid.pack(building.isTop ? finishFromAbove : finish),
    },
  }
}

/**
 * There is always one, which makes the world a level and says how large the map's pixels are.
 * `walls` gets each layer that alone gives all the walls of one of them, but for those overhead, and that one.
 */
export function solidsOf(
  map: EditorMap,
  rules: SolidRules,
  building: Building,
  walls: Map<Layer, Description>,
): Description[] {
  const survey = new Survey(map, rules, building)
  for (const level of map.levels) for (const layer of level.layers) survey.add(level, layer)
  const all = groupsOf(survey.sources, map).map((group) => {
    const entity = entityOf(group, map, building)
    const layers = group.flatMap((source) => source.walls ?? [])
    const [first, ...others] = new Set(layers.filter((layer) => !isOverhead(layer)))
    if (first && others.length === 0) walls.set(first, entity)
    return entity
  })
  const kindsOf = ({ tiles }: Description): Kind[] => Object.values(tiles?.kinds ?? {})
  const entities = all.filter((entity) => kindsOf(entity).length > 0)
  if (!entities.some((entity) => kindsOf(entity).some(({ shape, height }) => shape !== 'empty' && height !== 0)))
    building.notes.add(
      'Solid',
      'nothing. Give tiles a collision shape or the property `solid`, or name a layer in the option `solid`',
    )
  if (entities.length === 0)
    entities.push({ tiles: { size: map.cellSize / building.pixelsPerMeter, cellPixels: map.cellSize } })
  return entities.map((entity) => Object.assign(entity, { name: building.names.take('level') }))
}
