// What three full-screen PixiJS layers add to a frame at 1920x1080. PixiJS draws the same three pictures either way:
// on the screen over wetlight's picture, or as its layers.
// The address can set `quality`, `frames`, `rounds` and `width`.
import { Application, Container, Sprite } from 'pixi.js'
import { type PixiOptions, attach } from 'wetlight/pixi'
import { middleOf, report } from '../timing'

const [WIDTH, HEIGHT, GROUND_Y] = [1920, 1080, 750]
const query = new URLSearchParams(location.search)
const frames = Number(query.get('frames') ?? 100)
const rounds = Number(query.get('rounds') ?? 7)
const resolution = Number(query.get('width') ?? WIDTH) / WIDTH
const quality = (query.get('quality') ?? 'high') as PixiOptions['quality']

type Box = [x: number, y: number, width: number, height: number]
const repeat = (count: number, boxAt: (i: number) => Box): Box[] => Array.from({ length: count }, (_, i) => boxAt(i))

/** From far to near. Each picture is as large as the screen, and they differ in how much of that they paint. */
const SCENES: Record<string, Box[][]> = {
  'a street (skyline, houses, figures)': [
    repeat(16, (i) => [120 * i, 200 + 90 * (i % 3), 120, GROUND_Y - 200 - 90 * (i % 3)]),
    repeat(3, (i) => [660 * i, 60, 540, GROUND_Y - 60]),
    repeat(12, (i) => [60 + 155 * i, GROUND_Y - 100, 60, 180]),
  ],
  'every pixel painted': [0, 1, 2].map(() => [[0, 0, WIDTH, HEIGHT]]),
}
const DEPTHS = [{ z: -40 }, { baseY: GROUND_Y }, { baseY: GROUND_Y + 80 }]

function containerOf(boxes: Box[], index: number): Container {
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT })
  const context = canvas.getContext('2d') as CanvasRenderingContext2D
  context.fillStyle = ['#789', '#a65', '#da3'][index]
  for (const box of boxes) context.fillRect(...box)
  return new Container({ children: [Sprite.from(canvas)] })
}

/** Milliseconds a frame, back to back as in a game's loop. */
function time(app: Application, step: () => void): number {
  const { gl } = app.renderer as { gl: WebGL2RenderingContext }
  const run = (count: number): number => {
    const start = performance.now()
    for (let frame = 0; frame < count; frame++) {
      step()
      app.render()
      gl.flush()
    }
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4)) // waits for the GPU
    return (performance.now() - start) / count
  }
  run(Math.ceil(frames / 5))
  return run(frames)
}

async function measure(): Promise<void> {
  const app = new Application()
  await app.init({ width: WIDTH, height: HEIGHT, resolution, preference: 'webgl', autoStart: false })
  document.body.append(app.canvas)
  const wet = attach(app, { pixelsPerMeter: 108, groundY: GROUND_Y, quality, autoUpdate: false, waitForShaders: true })
  wet.world.setWeather('downpour')
  wet.world.setSky({ sunAltitudeDeg: -18 })
  for (const x of [240, 720, 1200, 1680]) {
    wet.light({ x, y: 440, baseY: GROUND_Y + 60, lumens: 2600, kelvin: 3000 })
    wet.puddle({ x, y: 930, width: 400, height: 120 })
  }
  report(`${wet.renderer.stats.gpu}; ${quality}; ${app.canvas.width}x${app.canvas.height}`)
  const step = (): void => wet.world.step()

  const alone = middleOf(Array.from({ length: rounds }, () => time(app, step)))
  report(`an empty stage: ${alone.toFixed(2)} ms`)

  for (const [name, pictures] of Object.entries(SCENES)) {
    const containers = pictures.map((boxes, i) => app.stage.addChild(containerOf(boxes, i)))
    const [without, within]: number[][] = [[], []]
    // In turns, so that a change in the GPU's clock falls on both.
    for (let round = 0; round < rounds; round++) {
      await new Promise((resume) => setTimeout(resume))
      without.push(time(app, step))
      const layers = containers.map((container, i) => wet.layer(container, DEPTHS[i]))
      within.push(time(app, step))
      for (const layer of layers) layer.remove()
    }
    const added = middleOf(within.map((ms, round) => ms - without[round]))
    const [before, after] = [without, within].map((times) => middleOf(times).toFixed(2))
    report(`${name}: ${before} ms without layers, ${after} ms with; three layers add ${added.toFixed(2)} ms`)
    for (const container of containers) container.destroy({ children: true, texture: true, textureSource: true })
  }
}

// Not awaited here: a bundle that awaits PixiJS at its top level waits for ever on the chunks that import it.
measure()
  .catch((error) => report(`FAILED: ${error.stack}`))
  .finally(() => report('DONE'))
