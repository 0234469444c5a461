// @module-tag slow
import { expect, test } from 'vitest'
import { createWorld } from 'wetlight'
import { probe } from '../../bench/heap/run'
import { SCENES } from '../../bench/heap/scenes'
import { stateOf } from '../../src/world/surface'

test.each(Object.keys(SCENES))('a steady tick and draw of %s make no object, array or closure', async (scene) => {
  expect((await probe('garbage', scene)).makers).toEqual([])
})

test('the count of allocations sees a command, which is checked and copied', async () => {
  const timeline = [{ at: 0, every: 0.05, camera: { x: 1 } }]
  expect((await probe('garbage', 'street', { timeline })).makers).not.toEqual([])
})

test('the heap is flat over an hour of the street', async () => {
  const [, settled, ...later] = await probe('hour', { tickRate: 10, maxDrops: 500 })
  expect(Math.max(...later) - settled).toBeLessThan(300_000) // 13 bytes a frame
})

test.each(['entities', 'drops'])('ten times the %s take at most eleven times the memory', async (kind) => {
  const [few, many] = [await probe('cost', kind, 4000), await probe('cost', kind, 40_000)]
  expect(many.count / few.count).toBeGreaterThan(9.5)
  expect(many.bytes / few.bytes).toBeLessThan(11)
})

test('adding, moving or removing one of 100,000 sprites restages no other', () => {
  const world = createWorld()
  const handles = Array.from({ length: 100_000 }, (_, i) => world.spawn({ position: { x: i / 10 }, sprite: {} }))
  world.step()
  const { stage } = stateOf(world)
  const touched = new Set()
  for (const handle of handles) {
    // Staging a place ends by writing this.
    let isStale = false
    Object.defineProperty(stage.placeOf(handle), 'isStale', {
      get: () => isStale,
      set(value) {
        touched.add(handle)
        isStale = value
      },
    })
  }
  const touchedBy = (change) => {
    touched.clear()
    change()
    world.step(2)
    return [...touched]
  }
  expect(touchedBy(() => world.spawn({ position: { x: 3 }, sprite: {} }))).toEqual([])
  expect(touchedBy(() => world.move(handles[7], 5000, 0, 0))).toEqual([handles[7]])
  expect(touchedBy(() => world.despawn(handles[8]))).toEqual([handles[8]])
})
