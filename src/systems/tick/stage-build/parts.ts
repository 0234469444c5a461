// Turns an entity's rows into the stage's plain data, in world coordinates.
import { LIGHT_SHAPES } from '../../../components/light'
import { SHELTER_SHAPES } from '../../../components/shelter'
import { LAYER_KINDS } from '../../../components/sprite'
import { type EntityRows, rowOf } from '../../../ecs/entities'
import { cosDeg } from '../../../math/portable'
import { TAU, length3 } from '../../../math/scalar'
import { type Rgb, colorFromKelvin, linearFromPacked, setLuminance } from '../../../physics/color'
import { SUBSTANCE_LIST } from '../../../physics/substances'
import type { Part, Parts, Place, StageCapsule, StageLight, StageShelter, StageWater } from '../../../state/stage'
import type { State } from '../../../state/state'

const EVERYWHERE = 4e12

const blackBody: Rgb = [0, 0, 0]

export function stageParts(state: State, place: Place): void {
  const { stage, tables } = state
  stagePart(state, place, tables.sprite, stage.sprites, stageSprite)
  stagePart(state, place, tables.light, stage.lights, stageLight)
  stagePart(state, place, tables.capsule, stage.capsules, stageCapsule)
  stagePart(state, place, tables.shelter, stage.shelters, stageShelter)
  stagePart(state, place, tables.water, stage.waters, stageWater)
  stage.farthestZ = Math.min(stage.farthestZ, place.z)
}

/** `fill` returns how far the part reaches either side of its place. */
function stagePart<Item extends Part>(
  state: State,
  place: Place,
  table: EntityRows,
  parts: Parts<Item>,
  fill: (state: State, part: Item, row: number) => number,
): void {
  const row = rowOf(table, place.handle)
  if (row < 0) return parts.discard(place.handle)
  const part = parts.obtain(place)
  const reach = fill(state, part, row)
  parts.file(part, place.x - reach, place.x + reach)
}

function stageSprite({ tables: { sprite } }: State, { place }: Part, row: number): number {
  if (LAYER_KINDS[sprite.layer[row]] === 'frame') return EVERYWHERE
  return place.scale * ((sprite.width[row] / 2) * Math.abs(place.cos) + sprite.height[row] * Math.abs(place.sin))
}

function stageLight(state: State, source: StageLight, row: number): number {
  const { light } = state.tables
  const { place } = source
  const shape = LIGHT_SHAPES[light.shape[row]]
  source.x = place.x
  source.y = place.y
  source.z = place.z
  source.range = light.range[row]
  source.isArea = shape === 'area'
  // An area acts as the disc of the same size.
  const radius = source.isArea ? Math.sqrt((light.width[row] * light.height[row]) / Math.PI) : light.sourceRadius[row]
  source.radius = place.scale * radius

  const halfAngleDeg = source.isArea ? 90 : light.coneDeg[row] / 2
  source.cosOuter = cosDeg(halfAngleDeg)
  source.cosInner = cosDeg(halfAngleDeg * (1 - light.softness[row])) + 1e-5
  const beamSteradians = source.isArea ? Math.PI : TAU * (1 - (source.cosOuter + source.cosInner) / 2)
  const lumens = light.lumens[row] * light.dimmer[row]
  const roundShare = shape === 'point' ? 1 : light.spill[row]
  source.roundCandela = (lumens * roundShare) / (2 * TAU)
  source.beamCandela = (lumens * (1 - roundShare)) / beamSteradians

  aimLight(state, source, row)
  linearFromPacked(light.color[row], source.color)
  if (light.kelvin[row] > 0) {
    colorFromKelvin(light.kelvin[row], blackBody)
    for (let i = 0; i < 3; i++) source.color[i] *= blackBody[i]
  }
  setLuminance(source.color, 1)
  return source.range
}

function aimLight({ tables: { light } }: State, source: StageLight, row: number): void {
  const length = length3(light.aimX[row], light.aimY[row], light.aimZ[row])
  const x = length > 0 ? light.aimX[row] / length : 0
  const y = length > 0 ? light.aimY[row] / length : source.isArea ? 0 : -1
  const { cos, sin } = source.place
  source.aimX = x * cos - y * sin
  source.aimY = x * sin + y * cos
  source.aimZ = length > 0 ? light.aimZ[row] / length : source.isArea ? 1 : 0
}

function stageCapsule({ tables: { capsule } }: State, staged: StageCapsule, row: number): number {
  const { place } = staged
  const height = place.scale * capsule.height[row]
  staged.radius = place.scale * capsule.radius[row]
  const axis = Math.max(0, height - 2 * staged.radius)
  const foot = (height - axis) / 2
  staged.x = place.x - place.sin * foot
  staged.y = place.y + place.cos * foot
  staged.z = place.z
  staged.axisX = -place.sin * axis
  staged.axisY = place.cos * axis
  return Math.abs(place.sin) * height + staged.radius
}

/** A roof on edge would have no slope to speak of. */
const LEAST_TILT_COSINE = 0.02

function stageShelter({ tables: { shelter }, stage }: State, staged: StageShelter, row: number): number {
  const { place } = staged
  const cosine = Math.max(Math.abs(place.cos), LEAST_TILT_COSINE)
  staged.halfWidth = (place.scale * shelter.width[row] * cosine) / 2
  staged.halfLength = (place.scale * shelter.length[row]) / 2
  staged.slope = (place.cos < 0 ? -place.sin : place.sin) / cosine
  staged.isDome = SHELTER_SHAPES[shelter.shape[row]] === 'dome'
  staged.domeHeight = staged.isDome ? place.scale * shelter.height[row] : 0
  staged.substance = SUBSTANCE_LIST[shelter.substance[row]]
  const tilt = Math.abs(staged.slope) * staged.halfWidth
  staged.bottom = place.y - tilt
  staged.top = place.y + tilt + staged.domeHeight
  stage.highestShelter = Math.max(stage.highestShelter, staged.top)
  return staged.halfWidth
}

function stageWater({ tables: { water } }: State, staged: StageWater, row: number): number {
  staged.halfWidth = (staged.place.scale * water.width[row]) / 2
  staged.halfLength = (staged.place.scale * water.length[row]) / 2
  return staged.halfWidth
}
