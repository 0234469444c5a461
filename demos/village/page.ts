// Runs the village in its page.
import { Application } from 'pixi.js'
import type { World } from 'wetlight'
import type { PixiAttachment } from 'wetlight/pixi'
import { runInChrome } from '../shell/chrome'
import { everyFrame } from '../shell/frames'
import { ReplayHistory } from '../shell/history'
import { pickKnobs, weatherKnobs } from '../shell/knobs'
import { applyAddress } from '../shell/link'
import { rewindable } from '../shell/rewindable'
import { KEPT_SECONDS } from '../shell/transport'
import { isStill, offerStill, onSwitch, stage } from '../town/page'
import { Village } from './game'
import { VIEW, fillStage, stillOf } from './view'

const USUAL_PACE = 20
const CHANGING = { over: 5 }

/** Runs through two hours in a few seconds, so that snow lies, or melts, while one watches. */
function hurry(world: World): void {
  world.setPace(3000)
  world.setPace(USUAL_PACE, CHANGING)
}

/** The panel's buttons. The address takes their names too: `?winter`. */
const MOODS = {
  day(world: World): void {
    world.setWeather('cloudy')
    world.setWeather({ temperatureC: 20, cloudCover: 0.3 })
    world.setSky({ utc: '2024-06-20T13:30:00Z' })
    hurry(world)
  },
  storm(world: World): void {
    world.setWeather('thunderstorm')
    world.setWeather({ temperatureC: 14 })
    hurry(world)
  },
  winter(world: World): void {
    world.setWeather('snow')
    world.setWeather({ rainMmPerHour: 4 })
    world.setWeather('snow', CHANGING)
    world.setSky({ utc: '2024-02-10T10:00:00Z' })
    hurry(world)
  },
  night: (world: World): void => world.setSky({ utc: '2024-06-20T23:30:00Z' }),
}

export type AddWeather = (app: Application, game: Village, waitForShaders: boolean) => PixiAttachment | undefined

export interface Running {
  app: Application
  game: Village
  wet: PixiAttachment | undefined
}

const query = new URLSearchParams(location.search)

/** Runs the app's ticker by hand, so that the page can pause it. */
function play(app: Application, seconds: number): void {
  fillStage(app, stage)
  app.ticker.speed = seconds > 0 ? 1 : 0
  app.ticker.update(app.ticker.lastTime + (1000 * seconds || 1))
}

function startWeather(app: Application, game: Village, wet: PixiAttachment): void {
  const { world, renderer } = wet
  const knobs = pickKnobs(weatherKnobs(world), 'rain', 'wind', 'celsius', 'cloud', 'hour')
  const actions = Object.entries(MOODS).map(([name, set]) => ({ name, label: name, run: () => set(world) }))
  applyAddress(knobs, actions, query)
  onSwitch((isOn) => (wet.enabled = isOn))
  if (isStill) return
  for (const state of [game.hero, ...game.villagers, game.state]) rewindable(world, state)
  const history = new ReplayHistory(world, KEPT_SECONDS)
  const frame = (seconds: number): void => play(app, seconds)
  runInChrome({ history, tickRate: world.tickRate, stats: renderer.stats, frame }, { knobs, actions })
}

/** With `?plain` in the address, wetlight is never attached. */
export async function runVillage(addWeather: AddWeather): Promise<Running> {
  const app = new Application()
  await app.init({ ...VIEW, preference: 'webgl', autoStart: false })
  stage.prepend(app.canvas)

  const game = new Village(app)
  app.ticker.add(({ deltaMS }) => game.update(deltaMS / 1000))
  const wet = query.has('plain') ? undefined : addWeather(app, game, isStill)
  if (wet) startWeather(app, game, wet)
  if (isStill) offerStill((ticks, width, height) => stillOf(app, game, wet?.world, ticks, width, height))
  else if (!wet) everyFrame((seconds) => play(app, seconds))
  return { app, game, wet }
}
