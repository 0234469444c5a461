import { expect, test } from 'vitest'
import { loadImages, loadScenario } from 'wetlight'

test("images load relative to the scenario's file, and one that fails does not hold up the rest", async () => {
  const images = { lamp: 'art/lamp.svg', tram: '..\\playground\\art\\tram.svg', lost: 'art/lamp.svg#2.png' }
  const widths = {}
  const renderer = { setImage: (name, image) => (widths[name] = image.naturalWidth) }
  const loading = loadImages(loadScenario({ version: 1, images }), renderer, '/demos/playground/scenario.jsonc')
  await expect(loading).rejects.toMatchObject({ faults: [{ code: 'bad-file', path: 'images.lost' }] })
  expect(widths).toEqual({ lamp: 80, tram: 800 })
})
