// What the host demos' pages share: the switches, the chrome, the notice and the still.
import { WetlightError } from 'wetlight'
import type { CanvasAttachment } from 'wetlight/canvas'
import { runInChrome } from '../shell/chrome'
import { find, showNotice } from '../shell/dom'
import { ReplayHistory } from '../shell/history'
import { type Action, pickKnobs, weatherKnobs } from '../shell/knobs'
import { applyAddress } from '../shell/link'
import { KEPT_SECONDS } from '../shell/transport'

type Wet = Pick<CanvasAttachment, 'world' | 'renderer'>

const query = new URLSearchParams(location.search)

/** With `?still` in the address, a page does not run, and offers `window.takeStill`. */
export const isStill = query.has('still')

export const stage = find('#stage')

const wetSwitch = find<HTMLInputElement>('#switch')
wetSwitch.checked = !query.has('off')
wetSwitch.addEventListener('change', () => {
  const url = new URL(location.href)
  if (wetSwitch.checked) url.searchParams.delete('off')
  else url.searchParams.set('off', '')
  history.replaceState(null, '', url)
})

// A page whose game has only one look leaves this switch out.
const lookSwitch = find<HTMLInputElement>('#painted') ?? document.createElement('input')
lookSwitch.checked = query.get('look') === 'painted'
// A look is chosen when wetlight is attached, so the page starts again.
lookSwitch.addEventListener('change', () => {
  const url = new URL(location.href)
  if (lookSwitch.checked) url.searchParams.set('look', 'painted')
  else url.searchParams.delete('look')
  location.replace(url)
})

/** For `attach`. These games have painted no sky of their own, so they keep wetlight's in either look. */
export const pageOptions = {
  look: lookSwitch.checked ? 'painted' : 'physical',
  sky: true,
  waitForShaders: isStill,
} as const

export function onSwitch(listener: (isOn: boolean) => void): void {
  wetSwitch.addEventListener('change', () => listener(wetSwitch.checked))
  listener(wetSwitch.checked)
}

export function offerStill(draw: (ticks: number, width: number, height: number) => HTMLCanvasElement): void {
  let ticksDone = 0
  window.takeStill = (seconds, width, height): string => {
    const ticks = Math.max(0, Math.round(seconds * 60) - ticksDone)
    ticksDone += ticks
    return draw(ticks, width, height).toDataURL('image/png')
  }
}

/** Shows the chrome, and calls back for each frame with the seconds that the game is to play: 0 while it is paused. */
export function runGame({ world, renderer }: Wet, play: (seconds: number) => void, actions: Action[] = []): void {
  const sun = { name: 'sun', label: 'sun, °', min: -18, max: 60, step: 0.5 }
  const knobs = [
    ...pickKnobs(weatherKnobs(world), 'rain', 'wind', 'celsius', 'humidity', 'cloud'),
    { ...sun, get: () => world.sky.sunAltitudeDeg, set: (sunAltitudeDeg: number) => world.setSky({ sunAltitudeDeg }) },
  ]
  applyAddress(knobs, actions, query)
  const past = new ReplayHistory(world, KEPT_SECONDS)
  let { entities } = world.stats
  function frame(seconds: number): void {
    play(seconds)
    // A lantern that the game has taken or lit stays so, and the world must not go back to before that.
    if (world.stats.entities !== entities) past.forget()
    entities = world.stats.entities
  }
  runInChrome({ history: past, tickRate: world.tickRate, stats: renderer.stats, frame }, { knobs, actions })
}

addEventListener('error', ({ error }) => error instanceof WetlightError && showNotice(error.message))
