// The level, 90 by 34 tiles, as three screens side by side. `Grid` explains the characters.
import type { Placing } from '../art/platformer-props'
import type { Level } from './types'

const SKY = Array<string>(7).fill('.'.repeat(90))
const BEDROCK = Array<string>(6).fill('S'.repeat(90))

// prettier-ignore
const LAND = [
  ['..............................', '..............................', '.........................../##'],
  ['..............................', '..............................', '............===.........ab####'],
  ['####..........................', '..............................', '..ab####`............../######'],
  ['#####.........................', '..........................ab##', '#########cd.........##########'],
  ['SS###.........................', '....................##########', '#############:::##############'],
  ['SSS......===..................', '..........####......##########', '#############---######SS######'],
  ['SSS...........###.............', '...........##........#SSS###S#', 'SS##SSS####SS:::SS###SSSSS##SS'],
  ['SSS...........................', '......................SSSSSSSS', 'SSSSSSSSSSSSS:::SSSSSSSSSSSSSS'],
  ['SSS..===......................', '......===.............SSSSSSSS', 'SSSSSSSSSSSSS---SSSSSSSSSSSSSS'],
  ['SSS...........................', '.......................SSSSSSS', 'SSSSSSSSSSS:::::::SSSSSSSSSSSS'],
  ['SSS..............ab###########', '####cd.................:::::::', ':SSSSSSS::::::::::::SSSSSSSSSS'],
  ['SSS.....===...../#############', '######`....==..........:::::::', '::SS::::::::-----::::::SSSSSSS'],
  ['SSS............/##############', '#######`...............:::::::', '::::::::::::::::::::::::::SSSS'],
  ['SSSscd.....abss###############', '########cd.............:::::::', ':::::::::::::::::::::::::::SSS'],
  ['SSSsssssssssssss######SS######', '##SS######SSSSSSSSSSSSSSSSSSSS', 'SSScd::::::---:::::::SS::::SSS'],
  ['SSSSssssssssss#######SSSS#####', '#SSSSS########SS####SSSSSSSSSS', 'SSSSS`:::::::::::::::::::::SSS'],
  ['SSSSSSsssss########SSSSSSS###S', 'SSSSSSS#####SS#####SSSSSSSSSSS', 'SSSSSS`::::::::---::::::::ISSS'],
  ['SSSSSSS#########SSSSSSSSSSSSSS', 'SSSSSSSSS##SSSSS#SSSSSSSSSSSSS', 'SSSSSSScd::::::::::::::::IISSS'],
  ['SSSSSSSSS####SSSSSSSSSSSSSSSSS', 'SSSSSSSSSSSSSSSSSSSSSSSSSSSSSS', 'SSSSSSSSScd::::::::::::abIISSS'],
  ['SSSSSSSSSSSSSSSSSSSSSSSSSSSSSS', 'SSSSSSSSSSSSSSSSSSSSSSSSSSSSSS', 'SSSSSSSSSSSSSSSSSSIIIIIIIISSSS'],
  ['SSSSSSSSSSSSSSSSSSSSSSSSSSSSSS', 'SSSSSSSSSSSSSSSSSSSSSSSSSSSSSS', 'SSSSSSSSSSSSSSSSSSSSIIIISSSSSS'],
]

const PLAN = [...SKY, ...LAND.map((screens) => screens.join('')), ...BEDROCK]

const START = { x: 44.2, y: 21 }

const OPENING = { x: 45, y: 15.5 }

const LIFT = { x: 48.5, width: 3, low: 20.625, high: 11 }

// prettier-ignore
const PLACINGS: Placing[] = [
  ['youngPine', 1.5, 9], ['shrub', 3, 9], ['wideTrestle', 9.5, 21], ['boulder', 6.8, 21], ['crate', 9.8, 21], ['shrub', 15.5, 13],
  ['pine', 20, 17], ['hut', 24.5, 17], ['crate', 28.5, 17], ['oak', 31.6, 17], ['fence', 31.5, 17], ['toadstools', 33.4, 17],
  ['trestle', 42, 21], ['bush', 40.8, 21], ['clods', 42, 13], ['fewClods', 15.5, 14], ['lampPost', 45.5, 21], ['shrub', 41, 12], ['boulder', 42.9, 12],
  ['headframe', LIFT.x, 21], ['sign', 51.2, 21], ['pitProp', 54.5, 21], ['lantern', 54.5, 17.375],
  ['crate', 56.6, 21], ['crate', 57.5, 21], ['crate', 57, 20.125], ['caveCaps', 53.8, 21], ['shards', 59, 21],
  ['youngPine', 54.5, 11], ['bush', 52.6, 11], ['pine', 59, 10], ['toadstools', 55.4, 11],
  ['youngOak', 66, 9], ['sign', 71.8, 11], ['fence', 78, 11], ['oak', 81.5, 10], ['youngPine', 88.7, 7],
  ['lantern', 62.5, 19], ['caveCaps', 61.5, 21], ['lantern', 69.5, 17], ['lantern', 79.5, 17], ['lantern', 84.5, 19], ['crystals', 72.5, 26],
  ['caveCaps', 74.5, 26], ['shards', 81, 26], ['crystals', 82, 21], ['shards', 86.3, 23],
  ['dripstones0', 66, 18], ['dripstones1', 71.9, 16], ['dripstones0', 77.1, 16], ['dripstones1', 60.9, 18], ['dripstones0', 86, 20],
  ['wideTrestle', 76.5, 26], ['crate', 78.6, 26],
]

/** Up the lift, over the ledges to the hut, into the cave, and round again. */
const LEGS: Level['legs'] = [
  { to: START.x, seconds: 3 },
  { to: LIFT.x, row: LIFT.high },
  { to: 47 },
  { to: 43, leaps: true, seconds: 1.5 },
  { to: 37.5, seconds: 0.5 },
  { to: 33, leaps: true },
  { to: 26, seconds: 2 },
  { to: 58, seconds: 1 },
  { to: 73, seconds: 3 },
  { to: START.x },
]

export const MINE: Level = { plan: PLAN, start: START, opening: OPENING, lift: LIFT, placings: PLACINGS, legs: LEGS }
