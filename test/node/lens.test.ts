import { expect, test } from 'vitest'
import { createWorld } from 'wetlight'
import { Lens } from '../../src/inspect/lens'
import { stateOf } from '../../src/world/surface'

// A frame 10 m high, round (1, 2), in a picture of 200 by 100. The point is (3, 0, 6).
test.each([
  [{ projection: 'side' }, [120, 70]],
  [{ projection: 'oblique', slope: 0.5 }, [120, 100]],
  [{ projection: 'top', z: 7 }, [120, 60]],
  // Halfway to an eye that is 3 m up, all is twice as far from the eye's own line.
  [{ projection: 'perspective', distance: 12, eyeHeight: 3 }, [140, 100]],
])('the pointer and the outlines find a point where %j shows it', (camera, pixel) => {
  const world = createWorld()
  world.setCamera({ x: 1, y: 2, height: 10, ...camera })
  const lens = new Lens(stateOf(world), 200, 100)
  const point = { x: expect.closeTo(3), y: expect.closeTo(0), z: expect.closeTo(6) }
  expect(lens.toPixel({ x: 3, y: 0, z: 6 })).toEqual(pixel.map((value) => expect.closeTo(value)))
  expect(lens.atDepth(pixel, 6)).toEqual(point)
  expect(lens.onGround(pixel)).toEqual(camera.projection === 'side' ? undefined : point)
})
