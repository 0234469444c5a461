// The ground's profile, and the waters that lie in it.
import { WATER_SHAPES } from '../../../components/water'
import { type Points, polygonInset } from '../../../math/polygon'
import { BASIN_SHAPES } from '../../../physics/basin'
import { liesOnGround } from '../../../queries/water'
import type { StageWater } from '../../../state/parts'
import type { State } from '../../../state/state'

/** Bays cut about this many metres into a large water at most. Corners and narrow arms would vanish under full ones. */
const DEEPEST_BAY = 1.5
const ANGULAR_RAGGEDNESS = 0.35

const SAMPLES = 24

const NO_PROFILE: Points = []

/** `base` is the height that stands for the ground's while a level has its place. */
export function stageTerrain(state: State, base = state.stage.terrain.base): void {
  const { stage, tables } = state
  const points = stage.level ? NO_PROFILE : stage.profile.of(tables.ground.profile[0])
  if (points === stage.terrain.points && base === stage.terrain.base) return
  stage.terrain.base = base
  stage.terrain.points = points
  stage.shelters.revision++ // their footprints lie on it
  stage.lowestGround = points.reduce((lowest, [, y]) => Math.min(lowest, y), base)
  for (const water of stage.waters.byHandle.values()) levelWater(state, water)
}

/** In a hollow it stands as high as the lower of its two ends, where it would spill. */
function levelWater({ stage: { terrain } }: State, water: StageWater): void {
  const brim = Math.min(terrain.heightAt(water.x - water.halfWidth), terrain.heightAt(water.x + water.halfWidth))
  water.level = liesOnGround(water) ? brim : water.place.y
}

function fitPolygon(water: StageWater, given: Points, scale: number): void {
  const xs = given.map(([x]) => x * scale)
  const zs = given.map(([, z]) => z * scale)
  water.outlineOf = given
  water.outlineScale = scale
  water.halfWidth = (Math.max(...xs) - Math.min(...xs)) / 2
  water.halfLength = (Math.max(...zs) - Math.min(...zs)) / 2
  water.offsetX = Math.min(...xs) + water.halfWidth
  water.offsetZ = Math.min(...zs) + water.halfLength
  water.outline = xs.map((x, i) => [x - water.offsetX, zs[i] - water.offsetZ])
  water.innermost = Math.min(water.halfWidth, water.halfLength) / SAMPLES
  for (let i = 0; i < SAMPLES * SAMPLES; i++) {
    const x = water.halfWidth * ((2 * (i % SAMPLES) + 1) / SAMPLES - 1)
    const z = water.halfLength * ((2 * Math.floor(i / SAMPLES) + 1) / SAMPLES - 1)
    water.innermost = Math.max(water.innermost, polygonInset(water.outline, x, z))
  }
}

export function stageWater(state: State, staged: StageWater, row: number): number {
  const { water } = state.tables
  const { place } = staged
  const given = staged.given.of(water.outline[row])
  staged.shape = BASIN_SHAPES[given.length > 0 ? 'polygon' : WATER_SHAPES[water.shape[row]]]
  if (given.length === 0) {
    staged.halfWidth = (place.scale * water.width[row]) / 2
    staged.halfLength = (place.scale * water.length[row]) / 2
    staged.innermost = Math.min(staged.halfWidth, staged.halfLength)
    staged.offsetX = staged.offsetZ = staged.outlineScale = 0
  } else if (given !== staged.outlineOf || place.scale !== staged.outlineScale) {
    fitPolygon(staged, given, place.scale)
  }
  const mostRagged = staged.shape === BASIN_SHAPES.ellipse ? 1 : ANGULAR_RAGGEDNESS
  staged.ragged = water.ragged[row] * Math.min(mostRagged, DEEPEST_BAY / staged.innermost)
  staged.seed = staged.handle % 251
  staged.x = place.x + staged.offsetX
  staged.z = place.z + staged.offsetZ
  levelWater(state, staged)
  state.stage.farthestZ = Math.min(state.stage.farthestZ, staged.z - staged.halfLength)
  return staged.halfWidth + Math.abs(staged.offsetX)
}
