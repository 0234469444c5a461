// The mix as plain data. It needs no Web Audio, and only reads the world.
import { fail } from '../errors'
import { chanceOf } from '../math/noise'
import { mix as blend } from '../math/scalar'
import type { ThunderEvent } from '../state/events'
import type { EffectState } from '../state/features'
import { type State, hasFeature } from '../state/state'
import { refresh } from '../systems/tick/schedule'
import { loopOf } from '../world/surface'
import type { Loop } from '../world/loop'
import type { World } from '../world/types'
import { OPEN_HZ, airCutoffHz } from './acoustics'
import { hearAmbience } from './ambience'
import { Track, findEar, panAt } from './ear'
import { FireSources } from './fires'
import { hearEffects } from './effects'
import { LiquidSounds, muffleUnderWater } from './liquid'
import { Source } from './source'
import type { Mix, Mixer, SoundSource, SourceOptions } from './types'

const THUNDER_SECONDS = 12

/** Thunder's true range of loudness would not fit a game's, so it falls off far more gently than 1 / distance. */
const HALF_THUNDER_METERS = 1500

function silentMix(): Mix {
  const roofs = { roofMetal: 0, roofGlass: 0, roofCanvas: 0, roofWood: 0, roofStone: 0 }
  return {
    listener: { x: 0, y: 0, z: 0 },
    cover: 0,
    layers: { lightRain: 0, heavyRain: 0, wind: 0, snow: 0, drips: 0, ...roofs },
    cutoffHz: OPEN_HZ,
    roofCutoffHz: OPEN_HZ,
    windRate: 1,
    sources: [],
    thunder: [],
    effects: [],
    water: [],
  }
}

export class Hearing {
  private readonly loop: Loop
  private readonly state: State
  private readonly mix = silentMix()
  private readonly sources: Source[] = []
  private readonly fires: FireSources
  private readonly liquid = new LiquidSounds()
  private readonly earTrack = new Track()
  private lastTick = -1
  private lastBody = 0
  private isDisposed = false

  /** `onTick` is called after each tick, and told whether thunder arrived in it. */
  constructor(
    world: World,
    private readonly onTick?: (hasThunder: boolean) => void,
  ) {
    this.loop = loopOf(world)
    this.state = this.loop.state
    this.fires = new FireSources(
      this.state,
      (source) => this.add(source),
      (source) => this.removeAt(this.sources.indexOf(source)),
    )
    this.loop.watchers.add(this.afterTick)
  }

  read(): Mix {
    const { state, mix } = this
    this.refuseDisposed('read')
    this.catchUp()
    const outsideGain = hearAmbience(state, mix)
    for (const source of this.sources) source.hear(state, mix.listener, this.earTrack)
    for (const thunder of mix.thunder) {
      thunder.gain = outsideGain / (1 + thunder.distance / HALF_THUNDER_METERS)
      thunder.cutoffHz = Math.min(mix.cutoffHz, airCutoffHz(thunder.distance))
      thunder.pan = panAt(state, thunder.x, thunder.z)
    }
    if (hasFeature<EffectState>(state, 'effects')) hearEffects(state, mix)
    this.liquid.hear(state, mix)
    muffleUnderWater(state, mix)
    return mix
  }

  /** `approve` may still refuse the sound's name. */
  addSource(options: SourceOptions, approve?: (sound: string) => void): SoundSource {
    this.refuseDisposed('addSource')
    const source = new Source(this.state, options)
    approve?.(source.mix.sound)
    this.add(source)
    return { set: (patch) => source.set(patch), remove: () => this.removeAt(this.sources.indexOf(source)) }
  }

  dispose(): void {
    this.isDisposed = true
    this.loop.watchers.delete(this.afterTick)
  }

  private refuseDisposed(call: string): void {
    if (this.isDisposed) fail('bad-call', call, 'this has been disposed. Make a new one.')
  }

  private add(source: Source): void {
    this.sources.push(source)
    this.mix.sources.push(source.mix)
  }

  private removeAt(index: number): void {
    if (index < 0) return
    this.sources.splice(index, 1)
    this.mix.sources.splice(index, 1)
  }

  /** Finds the ear, and lets go of what has ended. */
  private catchUp(): void {
    const { state, sources, mix } = this
    refresh(state)
    findEar(state, mix.listener)
    this.fires.update()
    for (let i = sources.length - 1; i >= 0; i--) if (!state.entities.has(sources[i].mix.entity)) this.removeAt(i)
    for (let i = mix.thunder.length - 1; i >= 0; i--) {
      const seconds = (mix.thunder[i].seconds = (state.clock.tick - mix.thunder[i].tick) / state.clock.tickRate)
      if (seconds < 0 || seconds > THUNDER_SECONDS) mix.thunder.splice(i, 1)
    }
  }

  private followMotion(): void {
    const { clock, possession, stage } = this.state
    const wasSought = clock.tick !== this.lastTick + 1
    if (wasSought || possession.body !== this.lastBody) this.earTrack.forget()
    if (wasSought) this.mix.thunder.length = this.mix.effects.length = 0
    this.lastTick = clock.tick
    this.lastBody = possession.body
    this.earTrack.follow(this.mix.listener, clock.tickRate)
    for (const { track, mix } of this.sources) {
      if (wasSought) track.forget()
      track.follow(stage.placeOf(mix.entity), clock.tickRate)
    }
  }

  private addThunder({ tick, strikeTick, distance, x, z }: ThunderEvent): void {
    // Each strike has a pitch of its own, so that one wave serves for all.
    const rate = blend(0.8, 1.15, chanceOf(strikeTick, this.state.air.key))
    this.mix.thunder.push({ tick, x, z, seconds: 0, distance, gain: 0, cutoffHz: OPEN_HZ, pan: 0, rate })
  }

  private readonly afterTick = (): void => {
    const { happenings } = this.state
    this.catchUp()
    this.followMotion()
    const before = this.mix.thunder.length
    for (let i = 0; i < happenings.count; i++) {
      const happening = happenings.items[i]
      if (happening.type === 'thunder') this.addThunder(happening.event)
      if (happening.type === 'splash') this.liquid.addSplash(happening.event)
    }
    this.onTick?.(this.mix.thunder.length > before)
  }
}

/** What a world sounds like, as data for a game's own audio engine. */
export function createMixer(world: World): Mixer {
  const hearing = new Hearing(world)
  return {
    read: () => hearing.read(),
    addSource: (options) => hearing.addSource(options),
    dispose: () => hearing.dispose(),
  }
}
