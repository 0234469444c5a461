// A basin behind a dam, a cliff, and a cave whose pool drains off the map.
import type { Level } from '../platformer/types'

const PLAN = [
  ...Array<string>(7).fill('.'.repeat(50)),
  '##########........................................',
  '##########..........................ab############',
  '###########cd....................ab###############',
  '##############::::::::::S......###################',
  '#####SS#######::::::::::S......#######SS##########',
  '##SSSSSS###SS#`:::::::::S:::::::SSSSSSSSSS###SSSSS',
  'SSSSSSSSSSSSSSScd:::::::S::::---:SSSSSSSSSSSSSSSSS',
  'SSSSSSSSSSSSSSSSSSSSSSSSS:::::::::::SSSSSSSSSSSSSS',
  'SSSSSSSSSSSSSSSSSSSSSSSSS:::::::::::::::SSSSSSSSSS',
  'SSSSSSSSSSSSSSSSSS::::::::::::::---::::::::SSSSSSS',
  'SSSSSSSSSSSSSS::::::::::::::::::::::::::::::::::::',
  'SSSSSSSSSSSS::::::::::::::::::::::::::::::::::::::',
  'SSSSSSSSSSSSSSSSS::::::::::::::::::::SSSSSSSSSSSSS',
  'SSSSSSSSSSSSSSSSS`::::::::::::::::::/SSSSSSSSSSSSS',
  'SSSSSSSSSSSSSSSSSScd::::::::::::::abSSSSSSSSSSSSSS',
  ...Array<string>(7).fill('S'.repeat(50)),
]

/** Where water stands at the start: between which columns, and up to which row. */
export const LAKES = [
  { from: 14, to: 24, level: 10.1 },
  { from: 17, to: 37, level: 19.4 },
]

export const GORGE: Level = {
  plan: PLAN,
  start: { x: 12.5, y: 9.75 },
  opening: { x: 25, y: 14.2 },
  staysInView: true,
  // prettier-ignore
  placings: [
    ['pine', 5.5, 7], ['youngPine', 9, 7], ['lampPost', 13.3, 10], ['shrub', 10.6, 9], ['boulder', 20, 14], ['tuft1', 22, 14],
    ['youngPine', 32, 10], ['bush', 38.5, 8], ['oak', 42.5, 8], ['lantern', 21.5, 16], ['lantern', 36.5, 15],
    ['dripstones0', 18.9, 16], ['dripstones1', 34, 14], ['crystals', 15, 19], ['caveCaps', 13, 19], ['crystals', 30.5, 22],
    ['shards', 22, 22], ['boulder', 27.5, 22], ['crate', 38.5, 19], ['caveCaps', 40, 19],
  ],
  // She swims while the basin fills and spills, then digs through the dam and goes with the water.
  legs: [
    { to: 12.5, seconds: 2 },
    { to: 17, leaps: true, seconds: 3 },
    { to: 20.5, seconds: 4 },
    { to: 18, dives: true, seconds: 1 },
    { to: 21, seconds: 4 },
    { to: 23.5, dives: true, seconds: 1, digs: [24, 13] },
    { to: 23.5, dives: true, digs: [24, 12] },
    { to: 28, seconds: 5 },
    { to: 32, dives: true, seconds: 1 },
    { to: 22, seconds: 3, then: 7 },
  ],
}
