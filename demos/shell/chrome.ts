// All that stands round a demo's picture: the bars, the knobs, the source and the link.
/// <reference types="vite/client" />
import type { World } from 'wetlight'
import type { Renderer } from 'wetlight/render'
import { Transport } from '../../src/inspect/transport'
import { type Chapter, followChapters } from './chapters'
import markup from './chrome.html?raw'
import { find, make } from './dom'
import { everyFrame } from './frames'
import { type Scene, handOver } from './hand-over'
import { createHands, keepPointerChanges, showLightAtOnce } from './hands'
import type { History } from './history'
import { Inputs } from './inputs'
import type { Action, Knob } from './knobs'
import { Link } from './link'
import { type Hands, showKnobs } from './panel'
import { watchShortcuts } from './shortcuts'
import { showTransport } from './transport'

export interface Controls {
  knobs: Knob[]
  actions?: Action[]
  /** For a demo whose timeline goes round. */
  loopSeconds?: number
  chapters?: Chapter[]
  /** What the playground is to open. Without it, there is no such button. */
  scene?(): Scene
  /** Is given the way to turn knobs, for a pointer that drags things. */
  useHands?(hands: Hands): void
}

type Stats = Renderer['stats']

const TOAST_MS = 2500

/** What may change the picture of a paused demo. */
const STIRRINGS = ['input', 'click', 'pointerdown', 'pointermove', 'wheel', 'webglcontextrestored']

/** Beside a wide picture or under a tall one, there is room for the knobs from the start. */
const ROOMY = '(min-width: 1100px), (orientation: portrait) and (min-height: 700px)'

const demoName = (): string => new URL('.', location.href).pathname.split('/').at(-2) ?? ''

function toast(text: string): void {
  find('#toast').textContent = text
  setTimeout(() => (find('#toast').textContent = ''), TOAST_MS)
}

async function copyLink({ href }: Link): Promise<void> {
  try {
    await navigator.clipboard.writeText(href)
    toast(href.includes('at=') ? 'Copied a link to this moment.' : 'Copied a link with these settings.')
  } catch {
    toast('Copy the address bar: it holds these settings.')
  }
}

/** The knobs and the source take turns in one place. */
function addSides(startsOpen: boolean): void {
  const sides = [...document.querySelectorAll<HTMLElement>('header [aria-controls]')]
  function open(chosen: HTMLElement | undefined): void {
    for (const button of sides) {
      button.ariaExpanded = String(button === chosen)
      find(`#${button.getAttribute('aria-controls')}`).hidden = button !== chosen
    }
  }
  for (const button of sides) button.onclick = (): void => open(button.ariaExpanded === 'true' ? undefined : button)
  const load = (): Promise<void> => import('./source').then(({ showSource }) => showSource(demoName()))
  find('#show-source').addEventListener('click', load, { once: true })
  open(startsOpen ? find('#show-knobs') : undefined)
}

function addPlaygroundLink(scene: () => Scene): void {
  const link = Object.assign(find('#edit'), { hidden: false, href: `../playground/?demo=${demoName()}` })
  link.onclick = (): void => handOver(demoName(), scene())
}

function addChapters(chapters: Chapter[], transport: Transport): (seconds: number) => void {
  const buttons = chapters.map(({ at, title }) =>
    Object.assign(make('button', '', title), { onclick: () => transport.goToSecond(at) }),
  )
  find('#chapters').append(...buttons)
  return followChapters(chapters, buttons)
}

/** `?at=` opens a demo paused at a second, and `?from=` plays it from there. */
function goToAddress(transport: Transport, link: Link, inputs: Inputs, { history, tickRate }: Show): void {
  const query = new URLSearchParams(location.search)
  const seconds = parseFloat(query.get('at') ?? query.get('from') ?? '')
  const tick = Number.isFinite(seconds) ? Math.max(0, Math.round(seconds * tickRate)) : 0
  const due = link.inputsUntil(tick)
  if (query.has('at') && Number.isFinite(seconds)) transport.setPlaying(false)
  inputs.schedule(due)
  if (tick > 0 || due.length > 0) transport.seek(tick, () => due.length > 0 && showLightAtOnce(history.world, history))
}

/** Calls back with the seconds to play. While paused it does so only when the picture may have changed, and with 0. */
function runFrames(transport: Transport, stats: Stats, frame: (seconds: number) => void): void {
  let isStale = true
  for (const type of STIRRINGS) addEventListener(type, () => (isStale = true), { capture: true, passive: true })
  new ResizeObserver(() => (isStale = true)).observe(find('#stage'))
  everyFrame((seconds) => {
    isStale ||= transport.isSeeking || transport.isPlaying || stats.compiling > 0
    const plays = transport.update()
    find('#stage').ariaBusy = String(transport.isSeeking)
    // The frames on the way to a far tick would only flicker.
    if (!isStale || transport.isSeeking) return
    isStale = false
    frame(plays ? seconds : 0)
  })
}

export interface Show {
  history: History & { readonly world: World }
  tickRate: number
  stats: Stats
  /** Plays on by some seconds, which are 0 while paused, and draws. */
  frame(seconds: number): void
}

function addMarkup(): void {
  document.body.insertAdjacentHTML('beforeend', markup)
  document.body.prepend(find('body > header'))
  find('header h1').textContent = document.title.split(' · ')[0]
  // Out of the stage, so that on a small screen it can have a row of its own.
  find('body > footer').before(find('#caption') ?? '')
}

export function runInChrome(show: Show, controls: Controls): void {
  const { history, tickRate, stats, frame } = show
  const { world } = history
  const { knobs, actions = [], loopSeconds, chapters, scene } = controls
  addMarkup()
  const inputs = new Inputs(history, world)
  const transport = new Transport(inputs, world, { loopSeconds })
  showTransport(transport)
  const pausedAt = (): number | undefined => (transport.isPlaying ? undefined : transport.tick)
  const link = new Link({ knobs, actions, tickRate, inputs, pausedAt })
  const hands = createHands(inputs, link, () => transport.isPlaying || showLightAtOnce(world, history))
  showKnobs(knobs, actions, hands)
  controls.useHands?.(hands)
  keepPointerChanges(world, inputs)
  find('#copy').onclick = (): Promise<void> => copyLink(link)
  if (scene) addPlaygroundLink(scene)
  addSides(!chapters && matchMedia(ROOMY).matches)
  watchShortcuts(transport)
  goToAddress(transport, link, inputs, show)
  const showChapter = chapters && addChapters(chapters, transport)
  runFrames(transport, stats, (seconds) => {
    showChapter?.(transport.seconds)
    frame(seconds)
  })
}
