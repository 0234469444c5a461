// A pool is a map of nothing but water, which its edges hold.

import { type Data, checkKeys, checked } from '../../ecs/check'
import { clamp } from '../../math/scalar'
import { checkArea, pick } from '../options'
import type { Space } from '../space'

const CELL_METERS = 0.5
const MOST_CELLS_ACROSS = 2000
const BOX = ['x', 'y', 'width', 'height']
const REST = ['name', 'medium', 'tint', 'cloudiness']

/** As a grid in pixels. */
export function gridOfPool(options: unknown, { pixelsPerMeter, down }: Space): Data {
  const given = checked((faults) => checkKeys(options, [...BOX, ...REST], 'pool', faults))
  const { x, y, width, height } = checked((faults) => checkArea(pick(given, BOX), 'pool', faults))
  const cell = Math.max(CELL_METERS * pixelsPerMeter, Math.max(width, height) / MOST_CELLS_ACROSS)
  const columns = Math.ceil(width / cell)
  const size = width / columns
  const rows = Math.ceil(height / size)
  const kinds = {
    '~': { shape: 'empty', water: 1 },
    '-': { shape: 'empty', water: clamp(height / size - rows + 1, 1e-6, 1) },
  }
  const lines = Array.from({ length: rows }, (_, row) => (row > 0 ? '~' : '-').repeat(columns))
  return { ...pick(given, REST), x, y: y - down * (rows * size - height), size, kinds, rows: lines }
}
