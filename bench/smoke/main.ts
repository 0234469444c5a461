// 10 rockets and 1,000 over a wet street at 1920x1080, each drawing a trail into the smoke field. The two take turns.
// `?frames=5&rounds=1` shortens it.
import { type World, createWorld } from 'wetlight'
import { type Renderer, createRenderer } from 'wetlight/render'
import { FRAMES, HEIGHT, WIDTH, newCanvas, query, waitForGpu } from '../frames'
import { median, middleOf, report } from '../timing'

const ROUNDS = Number(query.get('rounds') ?? 7)
const WARM_UP_TICKS = 240

interface Case {
  count: number
  world: World
  renderer: Renderer
  gl: WebGL2RenderingContext
  /** A sample for each round, in ms a frame. */
  times: Record<'frame' | 'tick' | 'draw' | 'gpu' | 'field', number[]>
}

/** Each rocket circles at about 8 m/s, round a centre of its own. */
function addRockets(world: World, count: number): void {
  const handles = Array.from({ length: count }, () => world.spawn({ smoke: { color: '#ff3020' } }))
  world.on('tick', ({ tick }) => {
    for (let i = 0; i < count; i++) {
      const angle = i + (3 * tick) / world.tickRate
      const x = ((i * 0.618) % 1) * 20 - 10 + 2.7 * Math.cos(angle)
      world.move(handles[i], x, 3 + ((i * 0.377) % 1) * 6 + 2.7 * Math.sin(angle), 2)
    }
  })
}

function rockets(count: number): Case {
  const world = createWorld()
  world.setWeather({ windX: 1.5, rainMmPerHour: 2 })
  world.setSky({ sunAltitudeDeg: -4 })
  world.setCamera({ y: 4, height: 14 })
  world.spawn({ sprite: { width: 30, height: 8, color: '#888' }, wettable: { substance: 'brick' } })
  world.spawn({ position: { z: 4 }, water: { width: 8, length: 2 } })
  for (const x of [-6, -2, 2, 6]) world.spawn({ position: { x, y: 3, z: 1 }, light: { lumens: 2000, range: 8 } })
  addRockets(world, count)
  world.step(WARM_UP_TICKS)
  const canvas = newCanvas()
  const renderer = createRenderer(world, { canvas, timing: true, waitForShaders: true })
  renderer.draw()
  const gl = canvas.getContext('webgl2') as WebGL2RenderingContext
  waitForGpu({ gl })
  return { count, world, renderer, gl, times: { frame: [], tick: [], draw: [], gpu: [], field: [] } }
}

/** The street is grey, so red pixels are smoke. */
function smokeShare({ renderer, gl }: Case): number {
  const bytes = new Uint8Array(4 * WIDTH * HEIGHT)
  renderer.draw()
  gl.readPixels(0, 0, WIDTH, HEIGHT, gl.RGBA, gl.UNSIGNED_BYTE, bytes)
  let red = 0
  for (let i = 0; i < bytes.length; i += 4) red += Number(bytes[i] > 1.3 * bytes[i + 1] + 8)
  return red / (WIDTH * HEIGHT)
}

function timeFrames({ world, renderer, gl, times }: Case): void {
  let tickMs = 0
  const allMs = median(1, () => {
    for (let frame = 0; frame < FRAMES; frame++) {
      tickMs += median(1, () => world.step())
      renderer.draw()
      gl.flush()
    }
    waitForGpu({ gl })
  })
  times.frame.push(allMs / FRAMES)
  times.tick.push(tickMs / FRAMES)
  times.draw.push((allMs - tickMs) / FRAMES)
}

/** A browser answers timer queries only between tasks, so these frames are spaced out. */
async function timeGpu({ world, renderer, gl, times }: Case): Promise<void> {
  for (let frame = 0; frame < 3; frame++) {
    world.step()
    renderer.draw()
    waitForGpu({ gl })
    await new Promise((resolve) => setTimeout(resolve, 30))
  }
  const { gpuMs } = renderer.stats
  times.gpu.push(Object.values(gpuMs).reduce((sum, ms) => sum + ms, 0))
  times.field.push(gpuMs.smokeStep + gpuMs.smokeField)
}

function describe(one: Case): string[] {
  const { smokeSteps, smokeStrokes, smokeStrokesOverLimit, draws } = one.renderer.stats
  const ms = (name: keyof Case['times']): string => middleOf(one.times[name]).toFixed(2)
  const gpu = middleOf(one.times.gpu) > 0 ? `${ms('gpu')} ms, the field ${ms('field')}` : 'not timed by this browser'
  const work = `${smokeSteps} step, ${smokeStrokes} strokes, ${smokeStrokesOverLimit} lost, ${draws} draws`
  return [
    `${one.count} rockets: ${ms('frame')} ms a frame (tick ${ms('tick')}, draw ${ms('draw')}); GPU ${gpu}`,
    `  a frame has ${work}; smoke covers ${(100 * smokeShare(one)).toFixed(0)} % of the picture`,
  ]
}

const cases = [rockets(10), rockets(1000)]
for (let round = 0; round < ROUNDS; round++) {
  for (const one of cases) {
    timeFrames(one)
    await timeGpu(one)
  }
}
const ratio = (name: keyof Case['times']): string =>
  (middleOf(cases[1].times[name]) / middleOf(cases[0].times[name])).toFixed(2)
report(cases[0].renderer.stats.gpu)
for (const line of cases.flatMap(describe)) report(line)
report(`${ratio('frame')} times for the frame, ${ratio('draw')} for the draw, ${ratio('gpu')} on the GPU`)
report('DONE')
