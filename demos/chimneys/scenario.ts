// The town's roofs on a cold evening, and a balloon that drifts over them.
import type { Description, Scenario } from 'wetlight'
import { art, chimneySmoke, farHouse, house, scatter, streetLamp } from '../art/placing'
import { BALLOON } from '../art/scenery-sizes'
import { HOUSES } from '../rainy-night/houses'
import { rainyNight } from '../rainy-night/scenario'

const plan = (name: string): (typeof HOUSES)[number] => HOUSES.filter((each) => each.name === name)[0]

const FRONT_ROW = [
  { ...plan('stone-house'), left: -19.2 },
  { ...plan('brick-house'), left: -13.2 },
  { ...plan('cottage'), left: -7.4 },
  { ...plan('bookshop'), left: 6.6 },
  { ...plan('end-house'), left: 11.8 },
]

const balloon: Description[] = [
  { name: 'balloon', position: { x: 1.6, y: 5.3, z: -2 }, sprite: art('balloon', { roundness: 0.8 }) },
  {
    name: 'burner',
    parent: 'balloon',
    position: { y: BALLOON.burner, z: -0.12, scale: 0.8 },
    emitter: { preset: 'burner', on: false, lightY: -0.1 },
    light: { lumens: 5000, kelvin: 2100, range: 12, sourceRadius: 0.3, flicker: 0.25, flickerHz: 14 },
  },
]

const BURN = { every: 7 }

export const chimneys: Scenario = {
  version: 1,
  seed: 'chimneys',
  weather: { windX: 1.3, gustiness: 0.7, humidity: 0.75, cloudCover: 0.3, temperatureC: 7 },
  sky: { sunAltitudeDeg: -4.6, sunAzimuthDeg: 150, townLux: 3 },
  camera: { y: 6.8, height: 16, distance: 20, eyeHeight: 3.5, aspect: 1.8 },
  ground: rainyNight.ground,
  entities: [
    ...FRONT_ROW.flatMap((each) => [...house(each), chimneySmoke(each)]),
    ...farHouse(plan('cottage'), 5, -12),
    ...farHouse(plan('stone-house'), -2.2, -22),
    ...farHouse(plan('brick-house'), 12.5, -24),
    ...scatter('railings', [[2.3, -0.02]]),
    ...scatter(
      'hedge',
      [
        [0, -0.6, 0.9],
        [5, -0.7, -0.9],
      ],
      { roundness: 0.7 },
    ),
    ...scatter(
      'tree',
      [
        [-5, -8, 1.1],
        [9.4, -7, -0.9],
      ],
      { roundness: 1 },
    ),
    ...scatter(
      'terrace',
      [
        [-18, -45],
        [18, -45, -1],
      ],
      { emissiveNits: 13 },
    ),
    ...scatter('skyline', [[-4, -130]], { emissiveNits: 14 }),
    ...[-10.6, -1.6, 6, 14].flatMap((x) => streetLamp(x, 1.2, 3000)),
    { position: { x: -4.4, z: 1.6 }, emitter: { preset: 'steam', opacity: 0.7 } },
    ...balloon,
  ],
  timeline: [
    { at: 1, ...BURN, set: 'burner', to: { emitter: { on: true } } },
    { at: 1, ...BURN, set: 'balloon', to: { sprite: { emissiveNits: 22 } }, over: 0.25 },
    { at: 4.5, ...BURN, set: 'burner', to: { emitter: { on: false } } },
    { at: 4.7, ...BURN, set: 'balloon', to: { sprite: { emissiveNits: 0 } }, over: 0.4 },
    { at: 0, every: 56, set: 'balloon', to: { position: { x: 4, y: 5.7 } }, over: 28, ease: 'inOut' },
    { at: 28, every: 56, set: 'balloon', to: { position: { x: 1.6, y: 5.3 } }, over: 28, ease: 'inOut' },
  ],
}
