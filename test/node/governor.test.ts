import { expect, test } from 'vitest'
import { Governor } from '../../src/renderer/governor'

const REFRESH_MS = 1000 / 60

/** Plays a 60 Hz display on which each tier's draw costs so much. Returns every change as [second, level]. */
function play(seconds, costsAt, { isTimed = true, budgetMs = REFRESH_MS, gameMs = () => 1, capMs = () => 0 } = {}) {
  const governor = new Governor(3, budgetMs)
  const changes = []
  for (let nowMs = 0, frame = 0; nowMs < 1000 * seconds; frame++) {
    const { level } = governor
    const drawMs = costsAt(nowMs / 1000)[level] * (1 + 0.05 * Math.sin(frame))
    const periodMs = capMs(nowMs / 1000) || REFRESH_MS
    const frameMs = periodMs * Math.ceil((drawMs + gameMs(frame)) / periodMs) + 0.5 * Math.sin(7 * frame)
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

const SAVING_MS = 1000 / 30
const capped = { isTimed: false, capMs: () => SAVING_MS }

test('at a 30 Hz cap, steps down that gain nothing are undone, and not tried again in an hour of hitches', () => {
  const gameMs = (frame) => (frame % 1000 === 999 ? 60_000 : frame % 50 === 0 ? 100 : 1)
  const changes = play(3600, () => [2, 3, 5], { ...capped, gameMs })
  expect(levelsOf(changes)).toEqual([1, 0, 2])
  expect(levelsOf(play(3600, () => [4, 7, 12], { ...capped, isTimed: true }))).toEqual([1, 2])
})

test('under a cap, a real load still brings it down as far as helps, and it climbs back after', () => {
  const costsAt = (second) => (second > 20 && second < 23 ? [15, 25, 42] : [2, 3, 5])
  expect(levelsOf(play(600, costsAt, capped))).toEqual([1, 0, 2, 1, 2])
})

test('a load that was there before the cap was known does not keep it down', () => {
  const costsAt = (second) => (second < 5 ? [24, 41, 70] : [2, 3, 5])
  expect(levelsOf(play(600, costsAt, capped))).toEqual([1, 0, 1, 2])
})

test('once the cap is lifted, the budget counts again', () => {
  const costsAt = (second) => (second < 40 ? [2, 3, 5] : [7, 12, 20])
  const capMs = (second) => (second < 20 ? SAVING_MS : 0)
  expect(levelsOf(play(44, costsAt, { isTimed: false, capMs }))).toEqual([1, 0, 2, 1])
})

test('a step that gains only together with the next one is kept', () => {
  expect(levelsOf(play(5, () => [11, 18, 30], { isTimed: false }))).toEqual([1, 0])
})
