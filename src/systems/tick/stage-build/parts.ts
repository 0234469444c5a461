// Turns an entity's rows into the stage's plain data, in world coordinates.
import { LAYER_KINDS } from '../../../components/sprite'
import { type EntityRows, rowOf } from '../../../ecs/entities'
import { columnOf } from '../../../ecs/table'
import { cosDeg, sinDeg } from '../../../math/portable'
import { extinctionOf } from '../../../physics/air'
import { MOST_BANKS } from '../../../physics/fog'
import { FIGURES, substanceOf } from '../../../physics/substances'
import type { Part, StageBank, StageCloud } from '../../../state/parts'
import { EVERYWHERE, type Parts, type Place } from '../../../state/stage'
import { GROUND, type State } from '../../../state/state'
import { stageObstacle, stageShelter } from './barriers'
import { stageBlock, stageCapsule } from './casters'
import { stageLight } from './lights'
import { stageTerrain, stageWater } from './waters'

export function stageParts(state: State, place: Place): void {
  const { stage, tables } = state
  if (place.handle === GROUND) stageTerrain(state)
  stageSubstance(state, place)
  place.plate = undefined
  stagePart(state, place, tables.sprite, stage.sprites, stageSprite)
  stagePart(state, place, tables.light, stage.lights, stageLight)
  stagePart(state, place, tables.capsule, stage.capsules, stageCapsule)
  stagePart(state, place, tables.block, stage.blocks, stageBlock)
  stagePart(state, place, tables.shelter, stage.shelters, stageShelter)
  stagePart(state, place, tables.wettable, stage.obstacles, stageObstacle, stopsRain) // needs its capsule
  stagePart(state, place, tables.water, stage.waters, stageWater)
  stagePart(state, place, tables.cloud, stage.clouds, stageCloud)
  stagePart(state, place, tables.fog, stage.banks, stageBank)
  stage.banks.find(0, 0, stage.bankList)
  stage.bankList.count = Math.min(stage.bankList.count, MOST_BANKS)
  stage.farthestZ = Math.min(stage.farthestZ, place.z)
}

/** `fill` returns how far the part reaches either side of its place. */
function stagePart<Item extends Part>(
  state: State,
  place: Place,
  table: EntityRows,
  parts: Parts<Item>,
  fill: (state: State, part: Item, row: number) => number,
  isWanted?: (state: State, row: number) => boolean,
): void {
  if (table.count === 0 && parts.isEmpty) return
  const row = rowOf(table, place.handle)
  if (row < 0 || isWanted?.(state, row) === false) return parts.discard(place.handle)
  const part = parts.obtain(place)
  place.plate = undefined // the sprite comes first, so any other part undoes this
  const reach = fill(state, part, row)
  parts.file(part, place.x - reach, place.x + reach)
}

function stopsRain({ tables: { wettable } }: State, row: number): boolean {
  return wettable.stopsRain[row] === 1
}

function stageSubstance({ tables: { substance }, stage }: State, { handle }: Place): void {
  const row = rowOf(substance, handle)
  if (row < 0) return void stage.substances.delete(handle)
  const own = stage.substances.get(handle) ?? substanceOf('', () => 0.5)
  own.name = substance.name[row]
  for (let i = 0; i < FIGURES.length; i++) own[FIGURES[i]] = columnOf(substance, FIGURES[i])[row] as number
  stage.substances.set(handle, own)
}

function stageSprite({ tables: { sprite, foliage, airBody }, stage }: State, part: Part, row: number): number {
  const { place } = part
  stage.hasPanes ||= sprite.reflectance[row] > 0
  if (LAYER_KINDS[sprite.layer[row]] === 'frame') return EVERYWHERE
  if (airBody.count > 0 && rowOf(airBody, place.handle) >= 0) {
    place.plate = part
    return (place.plateReach = (place.scale * (sprite.width[row] + sprite.height[row])) / 2)
  }
  if (foliage.count > 0 && rowOf(foliage, place.handle) >= 0) return reachOfFoliage(sprite, place, row)
  return place.scale * ((sprite.width[row] / 2) * Math.abs(place.cos) + sprite.height[row] * Math.abs(place.sin))
}

/** In the picture a part may lie over by its whole height, on a plant that is bent by half of its own. */
function reachOfFoliage(sprite: State['tables']['sprite'], place: Place, row: number): number {
  let root = place
  while (root.parent) root = root.parent
  return place.scale * (sprite.width[row] / 2 + sprite.height[row]) + Math.abs(place.y - root.y) / 2
}

/** Nested scales could make a cloud that wets more ground than there is memory for. */
const WIDEST_CLOUD = 4000

function stageCloud({ tables: { cloud } }: State, staged: StageCloud, row: number): number {
  staged.rainMmPerHour = cloud.rainMmPerHour[row]
  staged.halfWidth = Math.min(staged.place.scale * cloud.width[row], WIDEST_CLOUD) / 2
  staged.halfEdge = cloud.edge[row] / 2
  return staged.halfWidth + staged.halfEdge
}

function stageBank({ tables: { fog } }: State, bank: StageBank, row: number): number {
  const { place } = bank
  const perMeter = fog.hasEdge[row] / fog.ease[row]
  bank.extinction = extinctionOf(fog.visibility[row])
  bank.x = place.x
  bank.edgeX = cosDeg(fog.edgeDeg[row]) * perMeter
  bank.edgeY = -fog.lean[row] * perMeter
  bank.edgeZ = -sinDeg(fog.edgeDeg[row]) * perMeter
  bank.edgeAt = fog.hasEdge[row] ? -bank.edgeZ * place.z : 1
  bank.top = place.y + fog.top[row]
  bank.softness = fog.softness[row]
  return EVERYWHERE
}
