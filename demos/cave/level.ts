// The level, 36 by 24 tiles. `Grid` explains the characters.
import { Grid } from '../art/platformer-cells'
import { Level } from '../art/platformer-entities'
import { SUMMER } from '../art/platformer-palette'
import { type Placing, overgrow } from '../art/platformer-props'

const grid = new Grid([
  '....................................',
  '....................................',
  '....................................',
  '....................................',
  '....................................',
  '......................ab###cd.......',
  '#####:::#####:::::###############cd.',
  '####S::::S#SS:::::SS#####SS#########',
  'SS#SS::::SSS:::::::SSSSSSSSS##SSSSSS',
  'SSSS:::::SS::::::::::SSSS:::SSSSSSSS',
  'SSS::::::::::::::::::::::::::::SSSSS',
  'SSS:::::::::::::::::::::::::::::SSSS',
  'SSS::::::::::::::::::SSS::::::::SSSS',
  'SSSS:::::::::::::::::SS::::---::SSSS',
  'SSSSSS::::::::::::::::::::::::::SSSS',
  'SSSSSScd::::::::::::::::::::::::SSSS',
  'SSSSSSSSssssSSSSSSSSSSSSSS::::::SSSS',
  'SSSSSSSSSssSSSSSSSSSSSSSSSS::::SSSSS',
  'SSSSS:::::SSSSS::::::SSSSSS::::SSSSS',
  'SSSS::::::::::::::::::::::::::::SSSS',
  'SSSSSS:::SSSSSSSSSSSSSS:::::::::SSSS',
  'SSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSS',
  'SSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSS',
  'SSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSS',
])

export const SKYLIGHT = { column: 13, row: 6, rows: ['rygbv'] }
export const LAVA = { column: 23, row: 20, rows: ['123412341'] }
/** The part of the roof that can be dug, from the top down. */
export const SHAFT = { column: 24, row: 5, columns: 3, depth: 5 }

const diggable = Array.from({ length: SHAFT.columns * SHAFT.depth }, (_, i): [number, number] => [
  SHAFT.column + (i % SHAFT.columns),
  SHAFT.row + Math.floor(i / SHAFT.columns),
])

export const level = new Level(grid, SUMMER, 16, diggable)

/** From the back to the front. */
// prettier-ignore
export const PLACINGS: Placing[] = [
  ...overgrow(grid, 0.6),
  ['youngOak', 3.6, 6], ['shrub', 10.4, 6], ['bush', 20.5, 6], ['youngPine', 30.5, 6], ['sign', 8.8, 6],
  ['vines0', 4.5, 9], ['vines1', 8.5, 7], ['vines2', 12.5, 8], ['vines0', 18.5, 8],
  ['dripstones0', 10, 10], ['dripstones1', 22, 10], ['dripstones0', 29.5, 10], ['dripstones1', 12.5, 19],
  ['crate', 24.5, 16], ['boulder', 4.9, 14], ['toadstools', 12.6, 16], ['crate', 28.6, 13],
  ['crystals', 7.4, 21], ['shards', 5, 20], ['caveCaps', 17.5, 20], ['shards', 22.4, 12],
]
