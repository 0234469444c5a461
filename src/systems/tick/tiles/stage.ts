import { loadCells } from '../../../commands/tile-chunks'
import { PLANES } from '../../../components/tiles'
import { ownersOf, rowOf } from '../../../ecs/entities'
import { TileLevel } from '../../../queries/tiles/level'
import { TilePlan } from '../../../queries/tiles/plan'
import type { TileState } from '../../../state/features'
import type { Place } from '../../../state/stage'
import type { TileMap } from '../../../state/tile-map'
import { stageTerrain } from '../stage-build/waters'

/** A map with parallax may be in sight from any place. In metres. */
const ANYWHERE = 1e6

function placeTopMap({ tables: { tiles }, maps, topMaps }: TileState, map: TileMap, row: number): void {
  const { x, z, size, columns, rows } = map
  map.wallHeight = tiles.wallHeight[row] < 0 ? -1 : tiles.wallHeight[row] * map.place.scale
  map.isOverhead = tiles.overhead[row] === 1
  maps.withdraw(map)
  topMaps.file(map.topFile, x, x + columns * size, z, z + rows * size)
}

function placeMap(state: TileState, place: Place, row: number): void {
  const { size, parallaxX, parallaxY } = state.tables.tiles
  const map = loadCells(state, state.maps.obtain(place), row)
  map.x = place.x
  map.y = place.y
  map.z = place.z
  map.size = place.scale * size[row]
  if (map.isTop) return placeTopMap(state, map, row)
  state.topMaps.withdraw(map.topFile)
  map.followX = map.meets ? 0 : 1 - parallaxX[row]
  map.followY = map.meets ? 0 : 1 - parallaxY[row]
  const reach = map.followX ? ANYWHERE : 0
  state.maps.file(map, map.x - reach, map.x + map.columns * map.size + reach, map.y - map.rows * map.size, map.y)
}

function solidWidthOf({ top, rows, columns, size }: TileMap): number {
  return top < rows ? columns * size : 0
}

/** Finds the bounds of all the maps together, and returns the widest. */
function survey(state: TileState, level: TileLevel): TileMap | undefined {
  const { entity, count, skyLight } = state.tables.tiles
  let widest: TileMap | undefined
  level.top = -Infinity
  level.bottom = level.finestSize = Infinity
  level.skyLight = 1
  level.meets = level.emissiveNits = 0
  for (let row = 0; row < count; row++) {
    const map = state.maps.byHandle.get(entity[row])
    if (!map || solidWidthOf(map) === 0) continue
    level.top = Math.max(level.top, map.y - map.top * map.size)
    level.bottom = Math.min(level.bottom, map.y - map.rows * map.size)
    level.finestSize = Math.min(level.finestSize, map.size)
    level.skyLight = Math.min(level.skyLight, skyLight[row])
    level.meets |= map.meets
    level.emissiveNits = Math.max(level.emissiveNits, map.emissiveNits)
    if (!widest || solidWidthOf(map) > solidWidthOf(widest)) widest = map
  }
  return (level.widest = widest)
}

/** The level's open floor is the middle of its widest map's skyline. */
export function settleLevel(state: TileState): void {
  const { stage, tables, maps, surveyed } = state
  if (surveyed.revision === maps.revision) return
  surveyed.revision = maps.revision
  let topMaps = 0
  for (let row = 0; row < tables.tiles.count; row++) topMaps += Number(PLANES[tables.tiles.plane[row]] === 'top')
  stage.plan = topMaps === 0 ? undefined : ((stage.plan as TilePlan | undefined) ?? new TilePlan(state)).survey()
  stage.level = tables.tiles.count === topMaps ? undefined : (stage.level ?? new TileLevel(state))
  const widest = stage.level && survey(state, stage.level as TileLevel)
  stageTerrain(state, widest ? widest.y - widest.medianTop * widest.size : 0)
}

/** A restore may have changed any chunk. */
export function reloadMaps({ maps, stage, tables }: TileState): void {
  for (const map of maps.byHandle.values()) map.isLoaded = false
  for (const handle of ownersOf(tables.tiles)) stage.markStale(handle)
}

export function stageMap(state: TileState, place: Place): void {
  const row = rowOf(state.tables.tiles, place.handle)
  if (row >= 0) return placeMap(state, place, row)
  const map = state.maps.byHandle.get(place.handle)
  if (map) state.topMaps.withdraw(map.topFile)
  state.maps.discard(place.handle)
}
