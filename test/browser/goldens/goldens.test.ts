// Each effect against a recorded picture. `npm run goldens` records them anew.
import { beforeAll, expect, inject, test } from 'vitest'
import { commands } from 'vitest/browser'
import { createWorld } from 'wetlight'
import { newContext, rig } from '../survive/rig'
import { HEIGHT, STREAKS, TOLERANCE, WIDTH, compare, pictureOf } from './compare'
import { SCENES } from './scenes'

const RECORDED = import.meta.glob('./*/*.png', { query: '?url', import: 'default' })

let set, rendererName
beforeAll(() => {
  set = rig({ world: createWorld(), gl: newContext(WIDTH, HEIGHT), streaks: STREAKS })
  const gpu = set.renderer.stats.gpu.toLowerCase()
  rendererName = /llvmpipe|swiftshader/.exec(gpu)?.[0] ?? gpu.match(/[a-z\d]+/g).join('-')
})

const save = (file, url) => commands.writeFile(file, url.split(',')[1], 'base64')

test.for(Object.keys(SCENES))('%s looks as it was recorded', async (name, { skip }) => {
  const file = `${rendererName}/${name}.png`
  if (inject('isRecording')) return save(`test/browser/goldens/${file}`, pictureOf(SCENES[name], set))
  const isKnown = Object.keys(RECORDED).some((path) => path.startsWith(`./${rendererName}/`))
  skip(!isKnown, `No pictures are recorded for ${rendererName}. Run with WETLIGHT_SWIFTSHADER=1, or record some.`)
  expect(Object.keys(RECORDED), 'record it with `npm run goldens`').toContain(`./${file}`)

  const url = pictureOf(SCENES[name], set)
  await save(`shots/goldens/${file}`, url)
  const { pixels, mean } = await compare(url, await RECORDED[`./${file}`]())
  const hint = `compare shots/goldens/${file}, and if the change is meant, run \`npm run goldens\``
  expect(pixels, hint).toBeLessThanOrEqual(TOLERANCE.pixels)
  expect(mean, hint).toBeLessThan(TOLERANCE.mean)
})
