// The level, 44 by 20 tiles. `Grid` explains the characters.
import { Grid } from '../art/platformer-cells'
import { Level } from '../art/platformer-entities'
import { WINTER } from '../art/platformer-palette'
import { type Placing, overgrow } from '../art/platformer-props'

const grid = new Grid([
  '............................................',
  '............................................',
  '............................................',
  '............................................',
  '............................................',
  '............................................',
  '#######cd................................ab#',
  '#############............####..........ab###',
  '#SS###SS####..............##.......#########',
  'SSSSSSSSSSS.........................#SS##SS#',
  'SSSSSSSS::....................===....SSSSSSS',
  'SSSSSS::::...........................:SSSSSS',
  'SSSSSS::::............................::SSSS',
  'SSSSSSS:::.........................../##SSSS',
  'SSSSSSSScd..............SS........../###SSSS',
  'SSSSSSSSSS##############SScd......ab####SSSS',
  'SSSSSSSSS###############S###IIIIII#####SSSSS',
  'SSSSSSS######SS##############IIII#####SSSSSS',
  'SSSSSSSS###SSSSS#####SS#############SSSSSSSS',
  'SSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSS',
])

export const level = new Level(grid, WINTER, 15)

export const HUT = { x: 17.5, y: level.floorRow }

/** From the back to the front. */
// prettier-ignore
export const PLACINGS: Placing[] = [
  ...overgrow(grid, 0.45),
  ['pine', 3, 6], ['youngPine', 9.6, 7], ['shrub', 11.6, 7], ['youngPine', 26, 7], ['boulder', 28, 7], ['clods', 27, 8],
  ['youngOak', 37, 8], ['pine', 13.4, 15], ['youngPine', 21.7, 15], ['hut', HUT.x, HUT.y], ['fence', 12.5, 15],
  ['crate', 21.4, 15], ['lampPost', 22.6, 15], ['shrub', 23.4, 15], ['lantern', 10.5, 10], ['lantern', 35.5, 9],
  ['lantern', 31.5, 10.375], ['crystals', 7.6, 14], ['shards', 38.8, 13],
]
