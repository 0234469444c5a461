// A tile level in the snow at dusk, with no host: wetlight draws the tiles and the sprites itself.
import type { Description, Scenario } from 'wetlight'
import { TILE } from '../art/platformer-cells'
import { distance } from '../art/platformer-entities'
import { lampsOf } from '../art/platformer-props'
import { HUT, PLACINGS, level } from './level'

const CAMERA_Y = 5

const lamps = lampsOf(PLACINGS).map(({ prop, x, y }): Description => ({
  position: level.place(x / TILE, y / TILE, 0.4),
  light: { lumens: prop === 'hut' ? 300 : 600, kelvin: 2200, range: 8, flicker: 0.12, bulb: 0 },
}))

export const winterLevel: Scenario = {
  version: 1,
  seed: 'winter-level',
  pace: 120,
  weather: { rainMmPerHour: 2, temperatureC: -4, humidity: 0.9, cloudCover: 0.8, windX: 0.6, gustiness: 0.4 },
  sky: { sunAltitudeDeg: -3 },
  camera: { projection: 'side', y: CAMERA_Y, height: 270 / TILE },
  ground: { wettable: { snowMm: 10 } },
  entities: [
    ...distance(CAMERA_Y),
    level.tileMap('walls', 'wall'),
    ...PLACINGS.map((placing, order) => level.prop(placing, order)),
    level.tileMap('level', 'ground', { skyLight: 0.5, lightDepth: 2 }),
    ...lamps,
    { name: 'smoke', position: level.place(HUT.x + 1.75, HUT.y - 5.4, -0.4), emitter: { preset: 'chimney' } },
    ...level.walker(14),
  ],
}
