// Turns an entity's rows into the stage's plain data, in world coordinates.
import { LAYER_KINDS } from '../../../components/sprite'
import { type EntityRows, rowOf } from '../../../ecs/entities'
import { columnOf } from '../../../ecs/table'
import { length2 } from '../../../math/scalar'
import { FIGURES, substanceOf } from '../../../physics/substances'
import type { Part, StageCloud } from '../../../state/parts'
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
  stagePart(state, place, tables.sprite, stage.outlines, stageOutline, castsOutline)
  stagePart(state, place, tables.light, stage.lights, stageLight)
  stagePart(state, place, tables.capsule, stage.capsules, stageCapsule)
  stagePart(state, place, tables.block, stage.blocks, stageBlock)
  stagePart(state, place, tables.shelter, stage.shelters, stageShelter)
  stagePart(state, place, tables.wettable, stage.obstacles, stageObstacle, stopsRain) // needs its capsule
  stagePart(state, place, tables.wettable, stage.quickWettables, everywhere, isQuick)
  stagePart(state, place, tables.water, stage.waters, stageWater)
  stagePart(state, place, tables.cloud, stage.clouds, stageCloud)
  const hooks = state.kit.hooks.stage
  for (let i = 0; i < hooks.length; i++) hooks[i](state, place)
  stage.farthestZ = Math.min(stage.farthestZ, place.z)
}

/** `fill` returns how far the part reaches either side of its place. */
export function stagePart<Item extends Part, S extends State>(
  state: S,
  place: Place,
  table: EntityRows,
  parts: Parts<Item>,
  fill: (state: S, part: Item, row: number) => number,
  isWanted?: (state: State, row: number) => boolean,
): void {
  if (table.count === 0 && parts.isEmpty) return
  const row = rowOf(table, place.handle)
  if (row < 0 || isWanted?.(state, row) === false) return parts.discard(place.handle)
  const part = parts.obtain(place)
  place.plate = undefined // the sprite comes first, so any other part undoes this
  const reach = fill(state, part, row)
  parts.file(part, place.x - reach, place.x + reach, place.y - part.reachY, place.y + part.reachY)
}

function stopsRain({ tables: { wettable } }: State, row: number): boolean {
  return wettable.stopsRain[row] === 1
}

function castsOutline({ tables: { sprite } }: State, row: number): boolean {
  return sprite.shadow[row] > 0
}

/** Whoever looks for outlines allows for their children, and for the length of their shadows. */
function stageOutline({ tables: { sprite } }: State, part: Part, row: number): number {
  part.reachY = sprite.layer[row] > 0 ? Infinity : part.place.scale * length2(sprite.width[row], sprite.height[row])
  return LAYER_KINDS[sprite.layer[row]] === 'frame' ? EVERYWHERE : part.place.scale * sprite.width[row]
}

function isQuick({ tables: { wettable } }: State, row: number): boolean {
  return wettable.wetRate[row] > 1 || wettable.dryRate[row] > 1
}

function everywhere(): number {
  return EVERYWHERE
}

function stageSubstance({ tables: { substance }, stage }: State, { handle }: Place): void {
  const row = rowOf(substance, handle)
  if (row < 0) return void stage.substances.delete(handle)
  const own = stage.substances.get(handle) ?? substanceOf('', () => 0.5)
  own.name = substance.name[row]
  for (let i = 0; i < FIGURES.length; i++) own[FIGURES[i]] = columnOf(substance, FIGURES[i])[row] as number
  stage.substances.set(handle, own)
}

function stageSprite(state: State, part: Part, row: number): number {
  const { sprite } = state.tables
  const { place } = part
  if (sprite.reflectance[row] > 0) state.stage.farthestPane = Math.min(state.stage.farthestPane, place.z)
  part.reachY = Infinity
  if (LAYER_KINDS[sprite.layer[row]] === 'frame') return EVERYWHERE
  let reach = place.scale * ((sprite.width[row] / 2) * Math.abs(place.cos) + sprite.height[row] * Math.abs(place.sin))
  const hooks = state.kit.hooks.spriteReach
  for (let i = 0; i < hooks.length; i++) reach = hooks[i](state, part, row, reach)
  // A layer lies partly on the ground, and a line of its own can put a sprite's mirror image anywhere.
  if (sprite.layer[row] === 0 && sprite.mirrorY[row] <= 0)
    part.reachY = Math.max(reach, place.scale * length2(sprite.width[row] / 2, sprite.height[row]))
  return reach
}

/** Nested scales could make a cloud that wets more ground than there is memory for. */
const WIDEST_CLOUD = 4000

function stageCloud({ tables: { cloud }, stage }: State, staged: StageCloud, row: number): number {
  stage.markBare(staged)
  staged.rainMmPerHour = cloud.rainMmPerHour[row]
  staged.halfWidth = Math.min(staged.place.scale * cloud.width[row], WIDEST_CLOUD) / 2
  staged.halfEdge = cloud.edge[row] / 2
  return staged.halfWidth + staged.halfEdge
}
