// Alpha on its way in, with an image, and on its way out, in a transparent frame.
import { expect, test } from 'vitest'
import { createWorld } from 'wetlight'
import { darkWorld, studio } from './studio'

const SIZE = { width: 60, height: 40 }

/** A third opaque, so that an image which is wrongly taken as premultiplied is three times too bright. */
const halfClear = (...rgb) =>
  new ImageData(
    Uint8ClampedArray.from(
      Array(64)
        .fill([...rgb, 85])
        .flat(),
    ),
    8,
    8,
  )

const FORMS = {
  canvas(pixels) {
    const context = new OffscreenCanvas(8, 8).getContext('2d')
    context.putImageData(pixels, 0, 0)
    return context.canvas
  },
  straight: (pixels) => createImageBitmap(pixels, { premultiplyAlpha: 'none' }),
  premultiplied: (pixels) => createImageBitmap(pixels, { premultiplyAlpha: 'premultiply' }),
}

const WALL = { width: 12, height: 6 }

test.each(['straight', 'premultiplied'])('a %s bitmap covers black with its colour times its alpha', async (form) => {
  const world = darkWorld()
  world.spawn({ position: { z: -0.1 }, sprite: { ...WALL, color: '#000', unlit: true } })
  world.spawn({ sprite: { ...WALL, image: 'it', unlit: true } })
  const { renderer, shoot } = studio(world, { ...SIZE, look: 'painted', ambient: '#fff' })
  renderer.setImage('it', await FORMS[form](halfClear(201, 90, 33)))
  const middle = shoot().bytes.subarray(4 * (28 * 60 + 30))
  for (const [i, byte] of [67, 30, 11].entries()) expect(Math.abs(middle[i] - byte)).toBeLessThanOrEqual(2)
})

const USES = {
  'a colour': (world) => world.spawn({ sprite: { ...WALL, image: 'it' } }),
  'a normal map': (world) => world.spawn({ sprite: { ...WALL, normalImage: 'it' } }),
  'an emissive map': (world) => world.spawn({ sprite: { ...WALL, emissiveImage: 'it', emissiveNits: 10 } }),
  'the ground': (world) => world.set('ground', { ground: { image: 'it' } }),
  'a flipbook': (world) =>
    world.spawn({ position: { y: 1 }, emitter: { layers: [{ style: 'smoke', image: 'it', rate: 5, size: 3 }] } }),
}

test.each(Object.keys(USES))('as %s, a bitmap draws as a canvas does, premultiplied or not', async (use) => {
  const world = darkWorld()
  world.spawn({ position: { x: 2, y: 3, z: 3 }, light: { lumens: 6000 } })
  USES[use](world)
  const { renderer, shoot } = studio(world, SIZE)
  async function shootWith(form, pixels = halfClear(60, 120, 210)) {
    renderer.setImage('it', await FORMS[form](pixels))
    return shoot()
  }
  const right = await shootWith('canvas')
  expect((await shootWith('canvas', halfClear(210, 120, 210))).differingBytes(right, 2)).toBeGreaterThan(20)
  expect((await shootWith('straight')).differingBytes(right, 2)).toBe(0)
  expect((await shootWith('premultiplied')).differingBytes(right, 2)).toBe(0)
})

test.each(['physical', 'painted'])('an empty transparent frame in clear weather is wholly clear: %s', (look) => {
  const world = createWorld()
  world.setWeather('clear')
  const { shoot } = studio(world, { ...SIZE, transparent: true, look })
  for (const sunAltitudeDeg of [60, 2, -6, -40]) {
    world.setSky({ sunAltitudeDeg })
    world.step(2)
    expect(Math.max(...shoot().bytes), `with the sun at ${sunAltitudeDeg}°`).toBe(0)
  }
})
