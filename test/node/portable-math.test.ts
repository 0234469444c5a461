import fc from 'fast-check'
import { expect, test } from 'vitest'
import * as portable from '../../src/math/portable'

const between = (min, max) => fc.double({ min, max, noNaN: true })
const holds = (...args) => fc.assert(fc.property(...args), { seed: 1, numRuns: 5000 })
const spread = (min, max) => fc.integer({ min: 0, max: 1e9 }).map((n) => min + ((max - min) * n) / 1e9)

test("sine and cosine agree with the engine's own, far from zero too", () => {
  holds(fc.oneof(spread(-7, 7), spread(-1e5, 1e5)), (x) => {
    expect(Math.abs(portable.sin(x) - Math.sin(x))).toBeLessThan(1e-13)
    expect(Math.abs(portable.cos(x) - Math.cos(x))).toBeLessThan(1e-13)
  })
})

test("exp, log and pow agree with the engine's own", () => {
  holds(spread(-700, 700), (x) => Math.abs(portable.exp(x) / Math.exp(x) - 1) < 1e-13)
  holds(fc.oneof(between(1e-300, 1e300), spread(0.1, 10)), (x) => Math.abs(portable.log(x) - Math.log(x)) < 1e-12)
  holds(spread(0.001, 300), spread(-3, 3), (x, y) => Math.abs(portable.pow(x, y) / x ** y - 1) < 1e-12)
  expect([portable.pow(0, 0.63), portable.pow(0, 0), portable.exp(-1000)]).toEqual([0, 1, 0])
})

test("atan2 and acos agree with the engine's own in every quadrant", () => {
  holds(spread(-9, 9.1), spread(-9, 9.1), (y, x) => Math.abs(portable.atan2(y, x) - Math.atan2(y, x)) < 1e-13)
  holds(spread(-1, 1), (x) => Math.abs(portable.acos(x) - Math.acos(x)) < 1e-10)
})
