// The platformer's game and weather, in a level with water.
import type { PhaserAttachment } from 'wetlight/phaser'
import { TILE } from '../art/platformer-cells'
import type { Platformer } from '../platformer/game'
import { runLevel } from '../platformer/page'
import { addWeather } from '../platformer/weather'
import { GORGE, LAKES } from './level'

/** Column by column, so that it begins level. */
function fill(wet: PhaserAttachment, { from, to, level }: (typeof LAKES)[number]): void {
  for (let column = from; column < to; column++) {
    const [x, y] = [(column + 0.5) * TILE, level * TILE]
    const at = wet.toWorld(x, y)
    wet.world.pour({ x: at.x, y: at.y, cubicMeters: wet.floorAt(x, y).y / TILE - level })
  }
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
