import { expect, test } from 'vitest'
import { loadImages, loadScenario } from 'wetlight'

test('where nothing can decode an image, loadImages says so and blames no file', async () => {
  const world = loadScenario({ version: 1, images: { wall: 'wall.png' } })
  const loading = loadImages(world, { setImage() {} }, 'levels/street.jsonc')
  await expect(loading).rejects.toMatchObject({ faults: [{ code: 'bad-call', path: 'loadImages' }] })
})
