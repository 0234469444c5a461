import { checkKeys, checkValue, checked, isData } from '../ecs/check'
import { number } from '../ecs/fields'
import { fail, quote, requireFunction } from '../errors'
import { isWorld, loopOf, stateOf } from '../world/surface'
import type { World } from '../world/types'
import { adaptEyeAtOnce } from './eye'
import { type Turn, WORLD, commandOf } from './knobs'
import { Lens } from './lens'
import { Overlay } from './overlay'
import { Panel } from './panel'
import { Playhead } from './playhead'
import { KEPT_SECONDS } from './transport'

export interface InspectOptions {
  /** The element that the world's picture fills. By default the largest canvas of the page. */
  canvas?: HTMLElement
  /** How far back the bar can go; 60 by default. 0 spares a large world the snapshots that this takes. */
  rewindSeconds?: number
  /** Pausing stops only the world. This tells the game, so that it can stop too. */
  onPause?(isPaused: boolean): void
}

export interface Inspector {
  /** Takes the panel and the outlines away, and lets the world run. A second call does nothing. */
  dispose(): void
}

const REWIND = number('How far back the bar can go.', { unit: 's', min: 0, max: 3600 })
const KNOBS_MS = 250

function worldOf(target: unknown): World {
  const world = isData(target) && !isWorld(target) ? target.world : target
  if (!isWorld(world)) fail('bad-value', 'target', `${quote(target)} is not a world, or what \`attach\` returned.`)
  if (typeof document === 'undefined') fail('bad-call', 'inspect', 'there is no page here to show it on.')
  if (loopOf(world).inspector) fail('bad-call', 'inspect', 'this world has an inspector. Dispose of that first.')
  return world
}

function checkOptions(options: InspectOptions): InspectOptions {
  checked((faults) => {
    const given = checkKeys(options, ['canvas', 'rewindSeconds', 'onPause'], '', faults)
    checkValue(REWIND, given.rewindSeconds ?? 0, 'rewindSeconds', faults)
  })
  const { canvas, onPause } = options
  if (onPause !== undefined) requireFunction(onPause, 'onPause')
  if (canvas !== undefined && !(canvas instanceof Element))
    fail('bad-value', 'canvas', `${quote(canvas)} is not an element of a page.`)
  return options
}

function largestCanvas(but: HTMLCanvasElement): HTMLElement | undefined {
  const areaOf = ({ clientWidth, clientHeight }: Element): number => clientWidth * clientHeight
  const canvases = [...document.querySelectorAll('canvas')].filter((canvas) => canvas !== but)
  return canvases.sort((a, b) => areaOf(b) - areaOf(a))[0]
}

function drawOver(picture: HTMLElement | undefined, overlay: Overlay, world: World, panel: Panel): void {
  const { left, top, width, height } = picture?.getBoundingClientRect() ?? new DOMRect()
  const box = `left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px`
  overlay.canvas.style.cssText = `all: initial; position: fixed; z-index: 2147483646; pointer-events: none; ${box}`
  if (width * height === 0) return
  const lens = new Lens(stateOf(world), width, height)
  overlay.begin(lens)
  overlay.outline(lens, panel.outlined)
  if (panel.target !== WORLD) overlay.highlight(lens, panel.target)
}

/** Lays knobs, a transport bar and outlines over a running game. Give it a world, or what `attach` returned. */
export function inspect(target: World | { readonly world: World }, options: InspectOptions = {}): Inspector {
  const world = worldOf(target)
  const { canvas, rewindSeconds = KEPT_SECONDS, onPause } = checkOptions(options)
  const playhead = new Playhead(world, rewindSeconds)
  const { history, transport } = playhead
  const overlay = new Overlay()
  const panel = new Panel(stateOf(world), transport.bar.element, (turn) => playhead.own(() => apply(turn)))
  let wasPaused = false

  function apply(turn: Turn): void {
    history.resume()
    world.apply(commandOf(turn))
    if (transport.isPlaying) return
    adaptEyeAtOnce(world)
    if (turn.isLast) history.keepState()
  }

  function frame(): void {
    request = requestAnimationFrame(frame)
    playhead.update()
    drawOver(canvas ?? largestCanvas(overlay.canvas), overlay, world, panel)
    if (wasPaused === transport.isPlaying) onPause?.((wasPaused = !wasPaused))
  }

  document.body.append(overlay.canvas, panel.element)
  let request = requestAnimationFrame(frame)
  const timer = setInterval(() => panel.refresh(), KNOBS_MS)
  let isDisposed = false
  return {
    dispose() {
      if (isDisposed) return
      isDisposed = true
      cancelAnimationFrame(request)
      clearInterval(timer)
      playhead.dispose()
      panel.dispose()
      overlay.canvas.remove()
      if (wasPaused) onPause?.(false)
    },
  }
}
