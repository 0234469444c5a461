// Runs a level in its page.
import Phaser from 'phaser'
import { type PhaserAttachment, webgl2 } from 'wetlight/phaser'
import { runInChrome } from '../shell/chrome'
import { ReplayHistory } from '../shell/history'
import { type Action, type Knob, pickKnobs, weatherKnobs } from '../shell/knobs'
import { applyAddress } from '../shell/link'
import { rewindable } from '../shell/rewindable'
import { KEPT_SECONDS } from '../shell/transport'
import { isStill, offerStill, onSwitch, stage } from '../town/page'
import { Platformer } from './game'
import { fillStage, stillOf } from './view'
import type { Level } from './types'

const HOURS = [
  { name: 'day', utc: '2024-06-20T12:00:00Z' },
  { name: 'night', utc: '2024-06-20T23:30:00Z' },
]

type AddWeather = (scene: Platformer, waitForShaders: boolean) => PhaserAttachment

const query = new URLSearchParams(location.search)

/** Phaser keeps its own time, and goes on drawing a scene that is paused. */
function pauseOrPlay(scene: Platformer, seconds: number): void {
  if (seconds > 0 && scene.sys.isPaused()) scene.sys.resume()
  if (seconds === 0 && scene.sys.isActive()) scene.sys.pause()
  scene.show()
}

function runWithChrome(
  scene: Platformer,
  { world, renderer }: PhaserAttachment,
  knobs: Knob[],
  actions: Action[],
): void {
  for (const state of [scene.hero, scene.stroll, scene.state]) rewindable(world, state)
  const history = new ReplayHistory(world, KEPT_SECONDS)
  let { edits } = scene.terrain
  function frame(seconds: number): void {
    pauseOrPlay(scene, seconds)
    // What is dug stays dug, so the world must not go back to before that.
    if (scene.terrain.edits !== edits) history.forget()
    edits = scene.terrain.edits
  }
  runInChrome({ history, tickRate: world.tickRate, stats: renderer.stats, frame }, { knobs, actions })
}

function startWeather(scene: Platformer, addWeather: AddWeather): PhaserAttachment {
  const weather = addWeather(scene, isStill)
  const knobs = pickKnobs(weatherKnobs(weather.world), 'rain', 'wind', 'celsius', 'cloud', 'hour')
  const actions = HOURS.map(({ name, utc }) => ({ name, label: name, run: () => weather.world.setSky({ utc }) }))
  applyAddress(knobs, actions, query)
  onSwitch((isOn) => (weather.enabled = isOn))
  if (!isStill) runWithChrome(scene, weather, knobs, actions)
  return weather
}

/** With `?plain` in the address, wetlight is never attached. */
export function runLevel(
  level: Level,
  addWeather: AddWeather,
): { scene: Platformer; wet: Promise<PhaserAttachment | undefined> } {
  const scene = Object.assign(new Platformer(level), { keepsTime: !isStill })
  const game = new Phaser.Game({
    ...webgl2(),
    parent: stage,
    width: 480,
    height: 270,
    pixelArt: true,
    banner: false,
    fps: { smoothStep: false },
    audio: { noAudio: true },
    scene,
  })
  const wet = new Promise<PhaserAttachment | undefined>((resolve) => {
    game.events.once(Phaser.Core.Events.POST_RENDER, () => {
      const attached = query.has('plain') ? undefined : startWeather(scene, addWeather)
      resolve(attached)
      if (!isStill) return fillStage(game, stage)
      setTimeout(() => {
        game.loop.stop()
        offerStill((ticks, width, height) => stillOf(scene, attached?.world, ticks, width, height))
      })
    })
  })
  return { scene, wet }
}
