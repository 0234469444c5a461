// Takes a golden scene's picture, and measures it against a recorded one. It needs no test runner, so any browser can.
import { loadScenario, restoreWorld } from 'wetlight'
import { difference } from '../../support/difference'

export const [WIDTH, HEIGHT] = [160, 96]
export const STREAKS = 6000

/** Room for another version's rounding, in levels of a byte: on the whole, and for the few pixels that flip at an edge. */
export const TOLERANCE = { mean: 0.6, levels: 12, pixels: 40 }

/** Plays the scene in the world that `shoot` draws, and returns the canvas as a data address. */
export function pictureOf({ scenario, seconds }, { world, gl, shoot }) {
  restoreWorld(loadScenario(scenario).snapshot(), { into: world })
  world.step(Math.round(seconds * world.tickRate) - 1)
  // A flash depends on the frame before, and no scene may depend on the scene before.
  shoot()
  world.step()
  shoot()
  return gl.canvas.toDataURL()
}

async function bytesOf(url) {
  const context = new OffscreenCanvas(WIDTH, HEIGHT).getContext('2d')
  context.drawImage(await createImageBitmap(await (await fetch(url)).blob()), 0, 0)
  return context.getImageData(0, 0, WIDTH, HEIGHT).data
}

function pixelsThatDiffer(a, b) {
  const isOff = (at) => Math.abs(a[at] - b[at]) > TOLERANCE.levels
  return a.filter((_, at) => at % 4 === 0 && (isOff(at) || isOff(at + 1) || isOff(at + 2))).length
}

export async function compare(drawnUrl, goldenUrl) {
  const [drawn, golden] = [await bytesOf(drawnUrl), await bytesOf(goldenUrl)]
  return { pixels: pixelsThatDiffer(drawn, golden), mean: difference(drawn, golden) }
}
