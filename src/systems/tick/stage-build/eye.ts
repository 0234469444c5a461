// Exposure is metered on the CPU, so that nothing is read back from the GPU and a replay is exposed alike.
import { claimInForce } from '../../../commands/claims'
import { rowOf } from '../../../ecs/entities'
import { addRow } from '../../../ecs/table'
import { pow } from '../../../math/portable'
import { Way } from '../../../physics/shadow'
import { rainAt } from '../../../queries/cover'
import { glowAlong, luxAt } from '../../../queries/light'
import type { State } from '../../../state/state'

const COLUMNS = 10
const ROWS = 4
const PROBES = COLUMNS * ROWS
const PROBES_PER_TICK = 2

/** The eye adapts to the level that the brightest tenth reaches, so a probe beside a bulb counts for little. */
const BRIGHTEST = PROBES / 10

/** Glow fills the eye as a white thing would, where lit ground sends back only a part. */
const GLOW_WEIGHT = 2

const SECONDS_TO_BRIGHT = 1
const SECONDS_TO_DARK = 4

/** The glass goes from dry to streaming, or back, in this time. */
const GLASS_SECONDS = 6

const sight = new Way()
const sorted = new Float64Array(PROBES)

/** Probes stand on the street line, or on the ground where the frame shows ground. */
function meter(state: State, probe: number): void {
  const { camera } = state
  const { projection } = state.view
  const frameX = camera.height * 1.6 * (((probe % COLUMNS) + 0.5) / COLUMNS - 0.5)
  const frameY = camera.y - projection.baseZ + camera.height * ((Math.floor(probe / COLUMNS) + 0.5) / ROWS - 0.5)
  const z = projection.showsGroundAt(frameY) ? projection.groundZAt(frameY) : 0
  sight.x = camera.x + frameX * projection.spreadAt(z)
  sight.y = Math.max(state.stage.lowestBetween(sight.x, sight.x), projection.heightAt(frameY, z))
  sight.z = z
  const eyeZ = projection.isTop ? z + camera.distance / 2 : Math.max(camera.distance, z)
  sight.alongX = camera.x + frameX * projection.spreadAt(eyeZ) - sight.x
  sight.alongY = projection.heightAt(frameY, eyeZ) - sight.y
  sight.alongZ = eyeZ - z
  state.pools.probe.lux[probe] = luxAt(state, sight.x, sight.y, z) + GLOW_WEIGHT * glowAlong(state, sight)
}

function meteredLux(state: State): number {
  const { lux } = state.pools.probe
  for (let probe = 0; probe < PROBES; probe++) sorted[probe] = lux[probe]
  return Math.max(state.camera.darkestLux, sorted.sort()[PROBES - BRIGHTEST])
}

/** The glass is where the entity with the claim stands, or else in the middle of the frame. */
function rainOnGlass(state: State): number {
  const { camera, tables, pools, stage } = state
  const claim = claimInForce(state)
  const owner = claim < 0 ? undefined : stage.placeOf(pools.claim.target[claim])
  const wanted = Math.max(
    camera.lensDrops,
    owner ? tables.viewpoint.lensDrops[rowOf(tables.viewpoint, owner.handle)] : 0,
  )
  if (wanted === 0) return 0
  const rain = owner
    ? rainAt(state, owner.x, owner.y + 1, owner.z)
    : rainAt(state, camera.x, camera.y, state.view.projection.baseZ + camera.distance / 2)
  return wanted * Math.min(1, Math.sqrt((rain * (1 - state.air.snowShare)) / 20))
}

export function openEye(state: State): void {
  while (state.pools.probe.count < PROBES) addRow(state.pools.probe)
  for (let probe = 0; probe < PROBES; probe++) meter(state, probe)
  state.eye.adaptedLux = meteredLux(state)
  state.eye.glassWetness = rainOnGlass(state)
}

export function adaptEye(state: State): void {
  const { eye, clock } = state
  // The stride shares no factor with the number of probes, so each round visits them all, scattered.
  for (let i = 0; i < PROBES_PER_TICK; i++) meter(state, ((clock.tick * PROBES_PER_TICK + i) * 17) % PROBES)
  const toWet = rainOnGlass(state) - eye.glassWetness
  eye.glassWetness +=
    Math.max(-1, Math.min(1, toWet * clock.tickRate * GLASS_SECONDS)) / (clock.tickRate * GLASS_SECONDS)
  const ratio = meteredLux(state) / eye.adaptedLux
  const seconds = ratio > 1 ? SECONDS_TO_BRIGHT : SECONDS_TO_DARK
  eye.adaptedLux *= pow(ratio, 1 / (seconds * clock.tickRate))
}
