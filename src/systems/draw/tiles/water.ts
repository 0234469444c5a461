// Draws the water, snow and ice on tiles over the lit picture, whoever drew the tiles themselves.

import { Records } from '../../../gpu/records'
import kicksShader from '../../../shaders/tiles-kicks.glsl'
import snowShader from '../../../shaders/tiles-snow.glsl'
import wetShader from '../../../shaders/tiles-wet.glsl'
import type { TileState } from '../../../state/features'
import { KICK } from '../layouts/tiles'
import type { Scene } from '../scene'
import { createBehind } from './behind'
import type { Edges } from './edges'

export const KICK_LOOK = { KICK_SECONDS: 0.45, KICK_DROPLETS: 12 }

function writeKicks({ state, sight }: Scene<TileState>, records: Records): number {
  const { ring } = state.kicks
  records.size = 0
  for (let i = 0; i < ring.length; i++) {
    const { tick, x, y, heading, strength } = ring[i]
    const age = sight.seconds - tick / state.clock.tickRate
    if (age < 0 || age > KICK_LOOK.KICK_SECONDS) continue
    const at = records.begin(KICK)
    records.put4(at + KICK.at.foot, x - sight.x, y - sight.baseY, heading, strength)
    records.put2(at + KICK.at.age, age, (tick + i) % 4096)
  }
  records.upload()
  return records.size / KICK.texels
}

export function createTileWater(scene: Scene<TileState>, edges: Edges): () => void {
  const { device, picture } = scene
  const keepBehind = createBehind(scene)
  const kicks = new Records(device, 'u_kicks')
  const drawWet = device.pass(wetShader, { blend: 'over' })
  const drawSnow = device.pass(snowShader, { blend: 'over', depth: 'test' })
  const drawKicks = device.pass(kicksShader, { blend: 'over' })
  return () => {
    if (edges.isWet) keepBehind()
    if (edges.isWet) drawWet(picture, edges.count)
    if (edges.isFrozen) drawSnow(picture, edges.count)
    drawKicks(picture, writeKicks(scene, kicks) * KICK_LOOK.KICK_DROPLETS)
  }
}
