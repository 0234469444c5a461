import { expect, onTestFinished, test } from 'vitest'
import { loadImages, loadScenario } from 'wetlight'

test("images load relative to the scenario's file, and one that fails does not hold up the rest", async () => {
  const images = { lamp: 'art/lamp.svg', tram: '..\\playground\\art\\tram.svg', lost: 'art/lamp.svg#2.png' }
  const widths = {}
  const renderer = { setImage: (name, image) => (widths[name] = image.naturalWidth) }
  const loading = loadImages(loadScenario({ version: 1, images }), renderer, '/demos/playground/scenario.jsonc')
  await expect(loading).rejects.toMatchObject({ faults: [{ code: 'bad-file', path: 'images.lost' }] })
  expect(widths).toEqual({ lamp: 80, tram: 800 })
})

const SCRIPT = new URL('./load-images-worker.ts', import.meta.url).href
const WORKERS = {
  file: () => SCRIPT,
  blob: () => URL.createObjectURL(new Blob([`import '${SCRIPT}'`], { type: 'text/javascript' })),
}

test.each(Object.keys(WORKERS))(
  'a worker made from a %s loads good files, and says why it cannot load an SVG',
  async (kind) => {
    const worker = new Worker(WORKERS[kind](), { type: 'module' })
    onTestFinished(() => worker.terminate())
    const images = { street: 'rainy-night.jpg', lamp: '../demos/playground/art/lamp.svg', lost: 'lost.png' }
    worker.postMessage({ images, base: '/docs/scenario.jsonc' })
    const { data } = await new Promise((resolve, reject) =>
      Object.assign(worker, { onmessage: resolve, onerror: reject }),
    )
    const street = Object.assign(new Image(), { src: '/docs/rainy-night.jpg' })
    await street.decode()
    expect(data.widths).toEqual({ street: street.naturalWidth })
    expect(Object.fromEntries(data.faults.map(({ path, message }) => [path, message]))).toEqual({
      'images.lamp': expect.stringContaining('a worker cannot decode'),
      'images.lost': expect.stringContaining('is missing'),
    })
  },
)
