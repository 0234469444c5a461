// The same area of water as 2 puddles and as 50, in a downpour at 1920x1080. The two take turns.
import { createWorld } from 'wetlight'
import { type Renderer, createRenderer } from 'wetlight/render'
import { median, report } from '../timing'

const FRAMES = 60
const ROUNDS = 7
const pixel = new Uint8Array(4)

interface Case {
  count: number
  renderer: Renderer
  play(): void
}

function puddles(columns: number, rows: number): Case {
  const world = createWorld()
  world.setWeather('downpour')
  world.setSky({ sunAltitudeDeg: -12 })
  world.setCamera({ y: 0, height: 10, projection: 'oblique', slope: 0.8 })
  world.spawn({ sprite: { width: 30, height: 8, color: '#a65' }, wettable: { substance: 'brick' } })
  for (const x of [-6, -2, 2, 6]) world.spawn({ position: { x, y: 3, z: 1 }, light: { lumens: 2000, range: 8 } })
  const [width, length] = [10 / columns, 2.4 / rows]
  for (let i = 0; i < columns * rows; i++) {
    const position = { x: ((i % columns) + 0.5) * width - 5, z: 2 + (Math.floor(i / columns) + 0.5) * length }
    world.spawn({ position, water: { width, length } })
  }
  const canvas = Object.assign(document.createElement('canvas'), { width: 1920, height: 1080 })
  const renderer = createRenderer(world, { canvas, waitForShaders: true })
  const gl = canvas.getContext('webgl2') as WebGL2RenderingContext

  function play(): void {
    for (let frame = 0; frame < FRAMES; frame++) {
      world.step()
      renderer.draw()
      gl.flush()
    }
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel) // waits for the GPU
  }
  play()
  return { count: columns * rows, renderer, play }
}

const cases = [puddles(2, 1), puddles(10, 5)]
const rounds = Array.from({ length: ROUNDS }, () => cases.map(({ play }) => median(1, play) / FRAMES))
const times = cases.map((_, i) => rounds.map((round) => round[i]).sort((a, b) => a - b)[ROUNDS >> 1])
report(cases[0].renderer.stats.gpu)
cases.forEach(({ count, renderer }, i) =>
  report(`${count} puddles: ${times[i].toFixed(2)} ms a frame, ${renderer.stats.draws} draws`),
)
report(`${(times[1] / times[0]).toFixed(2)} times`)
report('DONE')
