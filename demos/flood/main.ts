// The platformer's game and weather, in a level with water.
import type { PhaserAttachment } from 'wetlight/phaser'
import { TILE } from '../art/platformer-cells'
import type { Platformer } from '../platformer/game'
import { runLevel } from '../platformer/page'
import { addWeather } from '../platformer/weather'
import { GORGE, LAKES } from './level'

function fill(wet: PhaserAttachment, { from, to, level }: (typeof LAKES)[number]): void {
  const depths = Array.from(
    { length: to - from },
    (_, i) => wet.floorAt((from + i + 0.5) * TILE, level * TILE).y / TILE - level,
  )
  const { x, y } = wet.toWorld((from + 0.5) * TILE, level * TILE)
  wet.world.pour({ x, y, cubicMeters: depths.reduce((sum, depth) => sum + depth) })
}

function addFlood(scene: Platformer, waitForShaders: boolean): PhaserAttachment {
  const wet = addWeather(scene, waitForShaders)
  wet.world.setWeather({ rainMmPerHour: 30, windX: 1 })
  wet.world.setSky({ utc: '2024-06-20T17:00:00Z' })
  // The hills behind the picture shed their rain into the basin too.
  wet.world.set('level', { tiles: { runoff: 70, skyLight: 0.3 } })
  for (const lake of LAKES) fill(wet, lake)
  return wet
}

export const { scene, wet } = runLevel(GORGE, addFlood)
