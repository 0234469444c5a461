// The street's first frame, and the longest frame when something new first appears in it. Browsers and drivers keep
// compiled shaders, so only a fresh profile shows a first visit. With `wait` in the address, every draw waits for them.
// With `prepare`, all are compiled after the first frame.
import { type World, loadScenario } from 'wetlight'
import { type Renderer, createRenderer } from 'wetlight/render'
import { setStreetImages } from '../../demos/rainy-night/art'
import { rainyNight } from '../../demos/rainy-night/scenario'
import { newCanvas, query } from '../frames'
import { report } from '../timing'

/** Enough for what is new to show, once its shaders are ready. */
const SETTLED_FRAMES = Number(query.get('frames') ?? 30)

const NEWS: Record<string, (world: World) => unknown> = {
  nothing: () => {},
  'an emitter': (world) => world.spawn({ position: { x: 1, z: 3 }, emitter: { preset: 'campfire' } }),
  'an explosion': (world) => world.playEffect('explosion', { x: 2, z: 2.5 }),
  fog: (world) => world.spawn({ position: { z: 2 }, fog: {} }),
  snow(world) {
    world.setWeather({ temperatureC: -5 })
    world.set('ground', { wettable: { snowMm: 10 } })
  },
}

function paintArt(): Parameters<Renderer['setImage']>[] {
  const images: Parameters<Renderer['setImage']>[] = []
  setStreetImages({ setImage: (...image) => void images.push(image) } as Renderer)
  // A canvas paints only when it is first read.
  for (const [, source] of images) (source as OffscreenCanvas).getContext('2d')?.getImageData(0, 0, 1, 1)
  return images
}

const images = paintArt()
const world = loadScenario(rainyNight)
const canvas = newCanvas()

const startMs = performance.now()
const renderer = createRenderer(world, { canvas, waitForShaders: query.has('wait') })
for (const image of images) renderer.setImage(...image)
const gl = canvas.getContext('webgl2') as WebGL2RenderingContext
const { stats } = renderer

/** Returns when the GPU had finished it. */
function drawToEnd(): number {
  renderer.draw()
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4))
  return performance.now()
}

const megabytes = (): string => `${(stats.gpuBytes / 1e6).toFixed(1)} MB on the GPU`
report(`first frame: ${(drawToEnd() - startMs).toFixed(0)} ms, ${stats.programs} programs, ${megabytes()}`)
report(`  ${stats.gpu}, ${gl.getExtension('KHR_parallel_shader_compile') ? 'with' : 'without'} parallel compiling`)

if (query.has('prepare')) {
  const beforeMs = performance.now()
  await renderer.prepare(['emitters', 'effects', 'fog', 'snow'])
  report(`prepare: ${(performance.now() - beforeMs).toFixed(0)} ms, ${stats.programs} programs`)
}

for (const [name, bring] of Object.entries(NEWS)) {
  const programsBefore = stats.programs
  const frameMs: number[] = []
  let lackingFrames = 0
  bring(world)
  for (let frame = 0; frame - lackingFrames < SETTLED_FRAMES; frame++) {
    await new Promise(requestAnimationFrame)
    const frameStartMs = performance.now()
    world.step()
    frameMs.push(drawToEnd() - frameStartMs)
    if (stats.compiling > 0) lackingFrames++
  }
  const programs = `${stats.programs - programsBefore} programs more, ready after ${lackingFrames} frames`
  const longest = frameMs.sort((a, b) => b - a).slice(0, 3)
  report(`${name}: longest frames ${longest.map((ms) => ms.toFixed(0)).join(', ')} ms; ${programs}; ${megabytes()}`)
}
report('DONE')
