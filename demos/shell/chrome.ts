// All that stands round a demo's picture: the bars, the knobs, the source and the link.
/// <reference types="vite/client" />
import type { Scenario } from 'wetlight'
import type { Renderer } from 'wetlight/render'
import { type Chapter, followChapters } from './chapters'
import markup from './chrome.html?raw'
import { find, make } from './dom'
import { everyFrame } from './frames'
import { handOver } from './hand-over'
import type { History } from './history'
import { type Action, type Knob, setKnobsFromAddress } from './knobs'
import { Link } from './link'
import { showKnobs } from './panel'
import { watchShortcuts } from './shortcuts'
import { Transport } from './transport'

export interface Controls {
  knobs: Knob[]
  actions?: Action[]
  /** For a demo whose timeline goes round. */
  loopSeconds?: number
  chapters?: Chapter[]
  /** What the playground is to open. Without it, there is no such button. */
  scene?(): Scenario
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
    toast('Copied a link with these settings.')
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

function addPlaygroundLink(scene: () => Scenario): void {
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
function goToAddress(transport: Transport, knobs: Knob[], actions: Action[]): void {
  const query = new URLSearchParams(location.search)
  const seconds = parseFloat(query.get('at') ?? query.get('from') ?? '')
  if (!Number.isFinite(seconds)) return
  if (query.has('at')) transport.setPlaying(false)
  // The link holds the knobs as they were at that second, and a timeline may turn them on the way there.
  transport.goToSecond(seconds, () => {
    setKnobsFromAddress(knobs, query)
    for (const { name, lasts, run } of actions) if (lasts && query.has(name)) run()
  })
}

/** Calls back with the seconds to play. While paused it does so only when the picture may have changed, and with 0. */
function runFrames(transport: Transport, stats: Stats, frame: (seconds: number) => void): void {
  let isStale = true
  for (const type of STIRRINGS) addEventListener(type, () => (isStale = true), { capture: true, passive: true })
  new ResizeObserver(() => (isStale = true)).observe(find('#stage'))
  everyFrame((seconds) => {
    isStale ||= transport.isSeeking || transport.isPlaying || stats.compiling > 0
    const plays = transport.update()
    // The frames on the way to a far tick would only flicker.
    if (!isStale || transport.isSeeking) return
    isStale = false
    frame(plays ? seconds : 0)
  })
}

export interface Show {
  history: History
  tickRate: number
  stats: Stats
  /** Plays on by some seconds, which are 0 while paused, and draws. */
  frame(seconds: number): void
}

export function runInChrome({ history, tickRate, stats, frame }: Show, controls: Controls): void {
  const { knobs, actions = [], loopSeconds, chapters, scene } = controls
  document.body.insertAdjacentHTML('beforeend', markup)
  document.body.prepend(find('body > header'))
  find('header h1').textContent = document.title.split(' · ')[0]

  const transport = new Transport(history, tickRate, loopSeconds)
  const link = new Link(knobs, actions, () => (transport.isPlaying ? undefined : transport.seconds))
  showKnobs(knobs, actions, {
    turn(knob, value) {
      history.resume()
      link.turn(knob, value)
    },
    press(action) {
      history.resume()
      link.press(action)
    },
  })
  find('#copy').onclick = (): Promise<void> => copyLink(link)
  if (scene) addPlaygroundLink(scene)
  addSides(!chapters && matchMedia(ROOMY).matches)
  watchShortcuts(transport)
  goToAddress(transport, knobs, actions)
  const showChapter = chapters && addChapters(chapters, transport)
  runFrames(transport, stats, (seconds) => {
    showChapter?.(transport.seconds)
    frame(seconds)
  })
}
