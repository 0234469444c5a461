import { vec3 } from 'gl-matrix'
import { rowOf } from '../../ecs/entities'
import { List } from '../../ecs/list'
import { Records } from '../../gpu/records'
import { Target } from '../../gpu/target'
import { Wetness } from '../../physics/balance'
import { findSheltersOver, patchOf } from '../../queries/footprints'
import { groundSubstance, readWetness } from '../../queries/ground'
import mapShader from '../../shaders/wet-map.glsl'
import type { StageBarrier } from '../../state/parts'
import { oldestFirst } from '../../state/strips'
import type { Gathered } from './gather/gathered'
import { WetLook } from './gather/wet-look'
import { WET_PATCH } from './layouts/wet-patch'

/** Pixels of the picture to one of the map. */
const MAP_STEP = 4

const wet = new Wetness()
const look = new WetLook()

/** How wet the ground is, place by place. Ground that is the same all over has no map. */
export function wetMap({ device, state, sight, tier, waters, floors, snowCover }: Gathered): () => void {
  const map = new Target(device, ['u_wetMap'])
  const records = new Records(device, 'u_patches')
  const open = device.pass(mapShader)
  const patches = device.pass(mapShader, { variant: 'PATCHES', blend: 'over' })
  const films = device.pass(mapShader, { variant: 'WATERS', blend: 'max' })
  const rows = device.vector('u_wetRows', 3)
  const shelters = new List<StageBarrier>()

  function writePatches(): void {
    const { shelter } = state.tables
    const widest = sight.halfWidthAt(state.stage.farthestZ)
    findSheltersOver(state, sight.x - widest, sight.x + widest, shelters)
    shelters.sort(oldestFirst)
    records.size = 0
    for (let i = 0; i < shelters.count; i++) {
      const { x, z, halfWidth, halfLength, softness, isRound } = patchOf(state, shelters.items[i])
      look.of(state, groundSubstance(state), readWetness(shelter, rowOf(shelter, shelters.items[i].handle), wet))
      const at = records.begin(WET_PATCH)
      records.put4(at + WET_PATCH.at.bounds, x - sight.x, z, halfWidth, halfLength)
      records.data[at + WET_PATCH.at.gloss] = look.gloss
      records.data[at + WET_PATCH.at.darkening] = look.darkening
      records.data[at + WET_PATCH.at.pooled] = look.pooled
      records.data[at + WET_PATCH.at.softness] = isRound ? -softness : softness
    }
    records.upload()
  }

  return () => {
    if (floors.count === 0) return
    writePatches()
    const { terrain } = state.stage
    const { slope } = sight.projection
    // Ground that is higher than the eye's own shows from nearer.
    const rise = terrain.heightsBetween(sight.x - sight.halfWidth, sight.x + sight.halfWidth).high - sight.baseY
    const far = -sight.horizonY / slope
    const isNeeded = sight.isVaried || shelters.count + waters.seen.count > 0
    vec3.set(
      rows,
      Math.max((Math.max(0, rise) + snowCover.deepest - sight.bottom) / slope, far + 0.01),
      far,
      Number(isNeeded),
    )
    if (!isNeeded) return
    const step = tier.capped(MAP_STEP)
    map.resize(Math.ceil(sight.width / step), Math.ceil(sight.height / step))
    open(map)
    patches(map, shelters.count)
    films(map, waters.seen.count)
  }
}
