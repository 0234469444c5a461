// Loads a scenario's images in a worker, and answers with their widths and the faults.
import { loadImages, loadScenario } from 'wetlight'

async function answer({ data: { images, base } }) {
  const widths = {}
  const renderer = { setImage: (name, image) => (widths[name] = image.width) }
  const faults = await loadImages(loadScenario({ version: 1, images }), renderer, base).catch((error) => error.faults)
  postMessage({ widths, faults })
}

onmessage = answer
