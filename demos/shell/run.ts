// What every demo page does: the canvas, the loop and the chrome.
import { type Scenario, WetlightError, type World, toScenario } from 'wetlight'
import type { SourceOptions } from 'wetlight/audio'
import { type GamePass, type Renderer, type RendererOptions, createRenderer } from 'wetlight/render'
import { type Controls, type Show, runInChrome } from './chrome'
import { find, showNotice } from './dom'
import { fitCanvas, widenRain } from './frames'
import type { Drawing } from './hand-over'
import { ReplayHistory } from './history'
import { KnobHistory } from './knob-history'
import { applyAddress } from './link'
import { showFrameTime, showReadings } from './readings'
import { soundKnob } from './sound'
import { showStats } from './stats'
import { KEPT_SECONDS } from './transport'

export interface Demo extends Omit<Controls, 'scene'> {
  world: World
  /** What the playground is to open, if not all of the world. */
  scene?(): Scenario
  /** Adds a sound switch. A list also gives the sounds that have a place, such as fires. */
  sound?: boolean | SourceOptions[]
  /** For a world too large to snapshot between frames: a scrub turns the knobs back, and nothing else. */
  rewindsKnobsOnly?: boolean
  /** The playground lacks them, so the scene is not offered to it. */
  hasOwnFeatures?: boolean
  passes?: GamePass[]
  drawing?: Drawing
  setImages(renderer: Renderer): void
  /** A line of figures, shown under the knobs. */
  readings?(renderer: Renderer): string
}

declare global {
  interface Window {
    /** With `?still` in the address, the page does not run. This plays it to a game second and returns a PNG. */
    takeStill?: (seconds: number, width: number, height: number) => string
    /** And these are for a benchmark to play it by. */
    still?: { world: World; renderer: Renderer; canvas: HTMLCanvasElement }
  }
}

const SOFTWARE_NOTICE =
  'This browser is drawing in software, so the picture is small and slow. Switch on its hardware acceleration.'

function framesOf(world: World, renderer: Renderer, canvas: HTMLCanvasElement): (seconds: number) => void {
  const countFrame = showFrameTime(world, renderer)
  const rainAspect = world.camera.aspect
  return (seconds) => {
    const startMs = performance.now()
    fitCanvas(canvas, renderer)
    if (seconds > 0) {
      widenRain(world, canvas, rainAspect)
      world.advance(seconds)
    }
    renderer.draw()
    if (seconds > 0) countFrame(startMs)
  }
}

function offerStill(world: World, renderer: Renderer, canvas: HTMLCanvasElement): void {
  window.still = { world, renderer, canvas }
  window.takeStill = (seconds, width, height): string => {
    Object.assign(canvas, { width, height })
    world.step(Math.max(0, Math.round(seconds * world.tickRate) - world.tick))
    renderer.draw()
    return canvas.toDataURL('image/png')
  }
}

function historyOf({ world, knobs, rewindsKnobsOnly, loopSeconds = KEPT_SECONDS }: Demo): Show['history'] {
  return rewindsKnobsOnly ? new KnobHistory(world, knobs, loopSeconds) : new ReplayHistory(world, loopSeconds)
}

function start(demo: Demo): void {
  const { world, sound, readings, actions = [], scene = () => toScenario(world) } = demo
  const knobs = sound ? [...demo.knobs, soundKnob(world, sound === true ? [] : sound)] : demo.knobs
  const query = new URLSearchParams(location.search)
  const canvas = find<HTMLCanvasElement>('canvas')
  const renderer = createRenderer(world, {
    ...demo.drawing,
    canvas,
    quality: (query.get('quality') ?? (query.has('still') ? 'high' : 'auto')) as RendererOptions['quality'],
    timing: query.has('stats'),
    waitForShaders: query.has('still'),
  })
  demo.setImages(renderer)
  for (const pass of demo.passes ?? []) renderer.addPass(pass)
  applyAddress(knobs, actions, query)
  if (query.has('still')) return offerStill(world, renderer, canvas)

  const frame = framesOf(world, renderer, canvas)
  runInChrome(
    { history: historyOf(demo), tickRate: world.tickRate, stats: renderer.stats, frame },
    { ...demo, knobs, scene: demo.hasOwnFeatures ? undefined : () => ({ scenario: scene(), drawing: demo.drawing }) },
  )
  if (renderer.stats.software) showNotice(SOFTWARE_NOTICE)
  if (query.has('stats')) showStats(renderer)
  if (readings) showReadings(() => readings(renderer))
}

export function runDemo(demo: Demo): void {
  try {
    start(demo)
  } catch (error) {
    if (error instanceof WetlightError) showNotice(error.message)
    throw error
  }
}
