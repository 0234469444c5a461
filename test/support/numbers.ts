import { expect } from 'vitest'

export const sum = (values) => values.reduce((total, value) => total + value, 0)
export const mean = (values) => sum(values) / values.length

export function expectWithin(actual, expected, share) {
  expect(Math.abs(actual / expected - 1), `${actual} against ${expected}`).toBeLessThanOrEqual(share)
}

/** A component's rows as objects. */
export function rowsOf(arrays) {
  const columns = Object.entries(arrays).filter(([name]) => name !== 'count' && name !== 'rowOf')
  return Array.from({ length: arrays.count }, (_, row) => {
    const values = {}
    for (const [name, column] of columns) values[name] = column[row]
    return values
  })
}
