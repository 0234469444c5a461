import { vec4 } from 'gl-matrix'
import { List } from '../../../ecs/list'
import { Records } from '../../../gpu/records'
import { Wetness } from '../../../physics/balance'
import { EXTINCTION_POWER } from '../../../physics/rain'
import { openRainAt, overcastAt } from '../../../queries/cover'
import { groundSubstance, openWetnessAt } from '../../../queries/ground'
import type { StageBarrier } from '../../../state/parts'
import { LAYOUT, MOST_ROOMS } from '../constants'
import { LEVEL_SAMPLE, ROOM } from '../layouts/level'
import type { Gathered } from './gathered'
import { WetLook } from './wet-look'

/** The samples span at least this many frames. */
const FRAMES_SAMPLED = 3

const FIELD = LEVEL_SAMPLE.at

const shelters = new List<StageBarrier>()
const wet = new Wetness()
const look = new WetLook()

function addRooms({ state: { stage }, sight }: Gathered, records: Records): number {
  let rooms = 0
  if (!stage.hasRooms) return rooms
  stage.shelters.find(sight.x - sight.halfWidth, sight.x + sight.halfWidth, shelters)
  for (let i = 0; i < shelters.count && rooms < MOST_ROOMS; i++) {
    if (!shelters.items[i].isIndoor) continue
    const { minX, maxX, bottom, top, z, halfLength } = shelters.items[i].colliders[0]
    const at = records.begin(ROOM)
    records.put3(at + ROOM.at.low, minX - sight.x, bottom - sight.baseY, z - halfLength)
    records.put3(at + ROOM.at.high, maxX - sight.x, top - sight.baseY, z + halfLength)
    records.data[at + ROOM.at.skyLight] = shelters.items[i].skyLight
    rooms++
  }
  return rooms
}

function addSample({ state, sight, rain }: Gathered, records: Records, x: number): void {
  const { terrain } = state.stage
  const rainShare = rain.mmPerHour > 0 ? Math.min(1, openRainAt(state, x) / rain.mmPerHour) ** EXTINCTION_POWER : 0
  const at = records.claim(LEVEL_SAMPLE.texels)
  const { data } = records
  data[at + FIELD.height] = terrain.heightAt(x) - sight.baseY
  data[at + FIELD.slope] = terrain.slopeAt(x)
  data[at + FIELD.rainShare] = rainShare
  data[at + FIELD.pooling] = terrain.poolingAt(x)
  look.of(state, groundSubstance(state), openWetnessAt(state, x, wet))
  records.put3(at + FIELD.wetness, look.gloss, look.darkening, look.pooled)
  data[at + FIELD.overcast] = overcastAt(state, x)
}

/** The records of shaders/lib/level.glsl. Level ground in clear air, with no cloud of its own, writes none. */
export function createLevel(scene: Gathered): () => void {
  const { device, sight } = scene
  const records = new Records(device, 'u_level')
  const shape = device.vector('u_levelShape', 4)

  return () => {
    records.size = 0
    // Fog waits for the few programs that it changes, so that it comes on everywhere at once.
    const banks = device.shows('HAS_BANKS') ? scene.hooks.gatherBanks[0](records) : 0
    records.size = LAYOUT.LEVEL_FIRST_ROOM
    const rooms = addRooms(scene, records)
    records.size = LAYOUT.LEVEL_FIRST_SAMPLE
    // On a lattice fixed to the world, so that nothing swims in a pan.
    const spacing = 2 ** Math.ceil(Math.log2((2 * sight.halfWidth * FRAMES_SAMPLED) / LAYOUT.LEVEL_SAMPLES))
    const first = (Math.round(sight.x / spacing) - LAYOUT.LEVEL_SAMPLES / 2) * spacing
    const { isVaried } = sight
    for (let i = 0; isVaried && i < LAYOUT.LEVEL_SAMPLES; i++) addSample(scene, records, first + i * spacing)
    vec4.set(shape, first - sight.x, spacing, banks, rooms)
    if (isVaried || banks + rooms > 0) records.upload()
  }
}
