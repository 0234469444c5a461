// Times the rainy street at 1920x1080, one tick and one draw a frame, while the walker strolls and the camera follows.
// The address can set the demo's knobs, `quality` and `frames`.
import { loadScenario } from 'wetlight'
import { type RendererOptions, createRenderer } from 'wetlight/render'
import { setStreetImages } from '../../demos/rainy-night/art'
import { rainyNight } from '../../demos/rainy-night/scenario'
import { addWalker, stroll } from '../../demos/rainy-night/walker'
import { setKnobsFromAddress, weatherKnobs } from '../../demos/shell/knobs'
import { report } from '../timing'

const query = new URLSearchParams(location.search)
const frames = Number(query.get('frames') ?? 600)
const quality = (query.get('quality') ?? 'high') as RendererOptions['quality']
const canvas = Object.assign(document.querySelector('canvas') as HTMLCanvasElement, { width: 1920, height: 1080 })

function percentile(values: number[], share: number): string {
  return [...values].sort((a, b) => a - b)[Math.floor(share * (values.length - 1))].toFixed(2)
}

async function measure(timing: boolean): Promise<Map<string, number[]>> {
  const world = loadScenario(rainyNight)
  addWalker(world, stroll())
  setKnobsFromAddress(weatherKnobs(world), query)
  const renderer = createRenderer(world, { canvas, quality, timing })
  setStreetImages(renderer)
  const gl = canvas.getContext('webgl2') as WebGL2RenderingContext
  const pixel = new Uint8Array(4)
  const samples = new Map<string, number[]>()

  for (let frame = -Math.ceil(frames / 4); frame < frames; frame++) {
    await new Promise((resume) => setTimeout(resume))
    const start = performance.now()
    world.step()
    const stepped = performance.now()
    renderer.draw()
    const drawn = performance.now()
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel) // waits for the GPU
    const whole = { frame: performance.now() - start, cpu: drawn - start, tick: stepped - start }
    if (frame < 0) continue // still warming up
    for (const [name, ms] of Object.entries(timing ? renderer.stats.gpuMs : whole)) {
      samples.set(name, [...(samples.get(name) ?? []), ms])
    }
  }
  if (!timing) {
    // As in a game's loop, where the CPU prepares a frame while the GPU draws the last.
    const runs = Array.from({ length: 5 }, () => {
      const [start, count] = [performance.now(), Math.ceil(frames / 5)]
      for (let frame = 0; frame < count; frame++) {
        world.step()
        renderer.draw()
        gl.flush()
      }
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel)
      return (performance.now() - start) / count
    })
    samples.set('back to back', runs)
  }
  const { gpu, draws, sprites, lights } = renderer.stats
  if (!timing)
    report(`${gpu}; ${quality}: ${draws} draws, ${sprites} sprites, ${lights} lights, ${world.stats.drops} drops`)
  renderer.dispose()
  return samples
}

for (const [name, ms] of await measure(false))
  report(`${name}: median ${percentile(ms, 0.5)} ms, 99th percentile ${percentile(ms, 0.99)} ms`)
for (const [name, ms] of await measure(true)) report(`GPU ${name}: ${percentile(ms, 0.5)} ms`)
report('DONE')
