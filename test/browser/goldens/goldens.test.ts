// Each effect against a recorded picture. `npm run goldens` records them anew.
import { beforeAll, expect, inject, test } from 'vitest'
import { commands } from 'vitest/browser'
import { createWorld, loadScenario, restoreWorld } from 'wetlight'
import { difference, newContext, rig } from '../survive/rig'
import { SCENES } from './scenes'

const [WIDTH, HEIGHT] = [160, 96]

/** Room for another version's rounding, in levels of a byte: on the whole, and for the few pixels that flip at an edge. */
const TOLERANCE = { mean: 0.6, levels: 12, pixels: 40 }

const RECORDED = import.meta.glob('./*/*.png', { query: '?url', import: 'default' })

let set, rendererName
beforeAll(() => {
  set = rig({ world: createWorld(), gl: newContext(WIDTH, HEIGHT), streaks: 6000 })
  const gpu = set.renderer.stats.gpu.toLowerCase()
  rendererName = /llvmpipe|swiftshader/.exec(gpu)?.[0] ?? gpu.match(/[a-z\d]+/g).join('-')
})

async function bytesOf(url) {
  const context = new OffscreenCanvas(WIDTH, HEIGHT).getContext('2d')
  context.drawImage(await createImageBitmap(await (await fetch(url)).blob()), 0, 0)
  return context.getImageData(0, 0, WIDTH, HEIGHT).data
}

function picture({ scenario, seconds }) {
  const { world, gl, shoot } = set
  restoreWorld(loadScenario(scenario).snapshot(), { into: world })
  world.step(Math.round(seconds * world.tickRate) - 1)
  // A flash depends on the frame before, and no scene may depend on the scene before.
  shoot()
  world.step()
  shoot()
  return gl.canvas.toDataURL()
}

const save = (file, url) => commands.writeFile(file, url.split(',')[1], 'base64')

function pixelsThatDiffer(a, b) {
  const isOff = (at) => Math.abs(a[at] - b[at]) > TOLERANCE.levels
  return a.filter((_, at) => at % 4 === 0 && (isOff(at) || isOff(at + 1) || isOff(at + 2))).length
}

test.for(Object.keys(SCENES))('%s looks as it was recorded', async (name, { skip }) => {
  const file = `${rendererName}/${name}.png`
  if (inject('isRecording')) return save(`test/browser/goldens/${file}`, picture(SCENES[name]))
  const isKnown = Object.keys(RECORDED).some((path) => path.startsWith(`./${rendererName}/`))
  skip(!isKnown, `No pictures are recorded for ${rendererName}. Run with WETLIGHT_SWIFTSHADER=1, or record some.`)
  expect(Object.keys(RECORDED), 'record it with `npm run goldens`').toContain(`./${file}`)

  const url = picture(SCENES[name])
  await save(`shots/goldens/${file}`, url)
  const [drawn, golden] = [await bytesOf(url), await bytesOf(await RECORDED[`./${file}`]())]
  const hint = `compare shots/goldens/${file}, and if the change is meant, run \`npm run goldens\``
  expect(pixelsThatDiffer(drawn, golden), hint).toBeLessThanOrEqual(TOLERANCE.pixels)
  expect(difference(drawn, golden), hint).toBeLessThan(TOLERANCE.mean)
})
