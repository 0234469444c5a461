import { expect, test } from 'vitest'
import { Governor } from '../../src/renderer/governor'

const REFRESH_MS = 1000 / 60

/** Plays a 60 Hz display on which each tier's draw costs so much. Returns every change as [second, level]. */
function play(seconds, costsAt, { isTimed = true, budgetMs = REFRESH_MS, gameMs = () => 1 } = {}) {
  const governor = new Governor(3, budgetMs)
  const changes = []
  for (let nowMs = 0, frame = 0; nowMs < 1000 * seconds; frame++) {
    const { level } = governor
    const drawMs = costsAt(nowMs / 1000)[level] * (1 + 0.05 * Math.sin(frame))
    const frameMs = REFRESH_MS * Math.ceil((drawMs + gameMs(frame)) / REFRESH_MS)
    governor.add(frameMs, isTimed ? drawMs : NaN)
    nowMs += frameMs
    if (governor.level !== level) changes.push([nowMs / 1000, governor.level])
  }
  return changes
}

const levelsOf = (changes) => changes.map(([, level]) => level)

test.each([true, false])('a machine with room stays at the top through hitches (timed: %s)', (isTimed) => {
  const gameMs = (frame) => (frame % 1000 === 999 ? 60_000 : frame % 50 === 0 ? 100 : 1)
  expect(play(600, () => [2, 3, 5], { isTimed, gameMs })).toEqual([])
})

test.each([true, false])('it falls under a load, and climbs back after it (timed: %s)', (isTimed) => {
  const changes = play(60, (second) => (second < 5 ? [12, 20, 34] : [2, 3, 5]), { isTimed })
  expect(levelsOf(changes)).toEqual([1, 0, 1, 2])
  expect(changes[1][0]).toBeLessThan(2.5)
})

test('with a timer, it never tries a tier that would not fit', () => {
  expect(levelsOf(play(3600, () => [6, 10, 17]))).toEqual([1])
})

test('without a timer, it tries such a tier ever more rarely', () => {
  const changes = play(3600, () => [6, 10, 17], { isTimed: false })
  const tries = changes.filter(([, level]) => level === 2).map(([second]) => second)
  expect(tries).toHaveLength(5)
  for (let i = 1; i < tries.length; i++) expect(tries[i]).toBeGreaterThan(3 * tries[i - 1])
  expect(changes.at(-1)[1]).toBe(1)
})

test('with a timer, a slow game keeps its detail, and a budget shorter than a refresh is held', () => {
  expect(play(60, () => [1, 2, 3], { gameMs: () => 25 })).toEqual([])
  expect(levelsOf(play(60, () => [1.5, 2.5, 4.2], { budgetMs: 4 }))).toEqual([1])
})

test('frames as slow as a software GPU still bring it down', () => {
  expect(levelsOf(play(30, () => [400, 600, 900], { isTimed: false }))).toEqual([1, 0])
})
