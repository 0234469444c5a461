// All that the game needs for wetlight.
import type Phaser from 'phaser'
import { type PhaserAttachment, attach } from 'wetlight/phaser'
import { lampsOf } from '../art/platformer-props'
import type { Platformer } from './game'
import { addMeter } from './meter'

export function addWeather(scene: Platformer, waitForShaders: boolean): PhaserAttachment {
  const { terrain, player, lift, props } = scene
  const wet = attach(scene, { view: 'side', pixelsPerMeter: 16, pixelArt: true, seed: 7, waitForShaders })
  wet.tiles(terrain.ground, {
    skyLight: 0.1,
    lightDepth: 40,
    name: 'level',
    kindOf: (tile: Phaser.Tilemaps.Tile) => terrain.grid.at(tile.x, tile.y),
  })
  if (lift) wet.solid(lift, { substance: 'wood' })
  wet.world.setWeather({ rainMmPerHour: 22, windX: -1.5, gustiness: 0.3, humidity: 0.95, cloudCover: 1 })
  wet.world.setSky({ utc: '2024-06-20T20:00:00Z' })

  const hero = wet.actor(player, { ambient: '#a0a0b8' })
  wet.light({ follow: player, y: -14, lumens: 150, kelvin: 2600, bulb: 0 })
  wet.exclude(addMeter(scene, () => hero.wetness))
  scene.surroundingsAt = (x, y) => {
    const { friction, substance, y: floorY } = wet.floorAt(x, y)
    const water = wet.waterAt(x, y)
    return {
      ...water,
      friction,
      iceY:
        substance === 'ice' && floorY <= water.surfaceY + 0.01 && Number.isFinite(water.surfaceY) ? floorY : undefined,
    }
  }

  // A lamp follows its picture, so it goes out when what holds that is dug away.
  for (const follow of props.getChildren() as Phaser.GameObjects.Image[]) {
    for (const { x, y } of lampsOf([[follow.getData('prop'), 0, 0]])) {
      wet.light({ follow, x, y, lumens: 1500, kelvin: 2100, flicker: 0.12 })
    }
    if (follow.getData('prop') === 'crystals') wet.light({ follow, y: -12, lumens: 250, color: '#60c8ff', bulb: 0 })
  }
  return wet
}
