// What every demo page does: the canvas, the loop, the knobs and the read-out.
import { WetlightError, type World } from 'wetlight'
import type { SourceOptions } from 'wetlight/audio'
import { type Renderer, type RendererOptions, createRenderer } from 'wetlight/render'
import { type Action, type Knob, setKnobsFromAddress } from './knobs'
import { showPanel } from './panel'
import { soundKnob } from './sound'
import { showStats } from './stats'

export interface Demo {
  world: World
  knobs: Knob[]
  actions?: Action[]
  /** Adds a sound switch. A list also gives the sounds that have a place, such as fires. */
  sound?: boolean | SourceOptions[]
  setImages(renderer: Renderer): void
}

declare global {
  interface Window {
    /** With `?still` in the address, the page does not run. This plays it to a game second and returns a PNG. */
    takeStill?: (seconds: number, width: number, height: number) => string
    /** And these are for a benchmark to play it by. */
    still?: { world: World; renderer: Renderer; canvas: HTMLCanvasElement }
  }
}

/** More than about 1440p costs time and shows little. */
const MOST_PIXELS = 2560 * 1440
const MOST_SOFTWARE_PIXELS = 960 * 540
const READOUT_MS = 500

function showNotice(text: string): void {
  Object.assign(document.getElementById('notice') as HTMLElement, { textContent: text, hidden: false })
}

function fitCanvas(canvas: HTMLCanvasElement, mostPixels: number): void {
  const { clientWidth, clientHeight } = canvas
  const ratio = Math.min(devicePixelRatio, Math.sqrt(mostPixels / (clientWidth * clientHeight)))
  const [width, height] = [Math.round(clientWidth * ratio), Math.round(clientHeight * ratio)]
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height })
}

/** Returns what to call after each frame, with the frame's start. */
function createReadout(world: World, { stats }: Renderer): (startMs: number) => void {
  const output = document.getElementById('frame-time') as HTMLElement
  let since = performance.now()
  let frames = 0
  let busyMs = 0
  return (startMs) => {
    const now = performance.now()
    frames++
    busyMs += now - startMs
    if (now - since < READOUT_MS) return
    const times = `${((now - since) / frames).toFixed(1)} ms a frame · ${(busyMs / frames).toFixed(1)} ms CPU`
    output.textContent = `${times} · ${world.stats.drops} drops · ${stats.quality}`
    since = now
    frames = busyMs = 0
  }
}

function play(world: World, renderer: Renderer, canvas: HTMLCanvasElement): void {
  const readout = createReadout(world, renderer)
  const rainAspect = world.camera.aspect
  let lastMs: number | undefined
  requestAnimationFrame(function frame(nowMs) {
    requestAnimationFrame(frame)
    const startMs = performance.now()
    fitCanvas(canvas, renderer.stats.software ? MOST_SOFTWARE_PIXELS : MOST_PIXELS)
    const aspect = Math.min(10, Math.max(rainAspect, canvas.width / canvas.height || 0))
    if (aspect !== world.camera.aspect) world.setCamera({ aspect })
    world.advance((nowMs - (lastMs ?? nowMs)) / 1000)
    lastMs = nowMs
    renderer.draw()
    readout(startMs)
  })
}

function start({ world, knobs, actions = [], setImages, sound }: Demo): void {
  if (sound) knobs = [...knobs, soundKnob(world, sound === true ? [] : sound)]
  const query = new URLSearchParams(location.search)
  const canvas = document.querySelector('canvas') as HTMLCanvasElement
  const renderer = createRenderer(world, {
    canvas,
    quality: (query.get('quality') ?? (query.has('still') ? 'high' : 'auto')) as RendererOptions['quality'],
    timing: query.has('stats'),
    waitForShaders: query.has('still'),
  })
  setImages(renderer)
  setKnobsFromAddress(knobs, query)
  for (const action of actions) if (query.has(action.name)) action.run()
  if (query.has('still')) {
    window.still = { world, renderer, canvas }
    window.takeStill = (seconds, width, height): string => {
      Object.assign(canvas, { width, height })
      world.step(Math.max(0, Math.round(seconds * world.tickRate) - world.tick))
      renderer.draw()
      return canvas.toDataURL('image/png')
    }
    return
  }
  if (renderer.stats.software) {
    showNotice(
      'This browser is drawing in software, so the picture is small and slow. Switch on its hardware acceleration.',
    )
  }
  if (query.has('stats')) showStats(renderer)
  showPanel(world, knobs, actions)
  play(world, renderer, canvas)
}

export function runDemo(demo: Demo): void {
  try {
    start(demo)
  } catch (error) {
    if (error instanceof WetlightError) showNotice(error.message)
    throw error
  }
}
