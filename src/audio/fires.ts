// The sounds that emitters and flames make by themselves.
import { FIRE_SOUNDS } from '../components/fire'
import type { EmitterState, FlameState } from '../state/features'
import { type State, hasFeature } from '../state/state'
import { Source } from './source'

/** Keeps one source for each that has a sound. */
export class FireSources {
  private readonly byKey = new Map<number, { source: Source; round: number }>()
  private round = 0

  constructor(
    private readonly state: State,
    private readonly add: (source: Source) => void,
    private readonly remove: (source: Source) => void,
  ) {}

  update(): void {
    const { state } = this
    this.round++
    if (hasFeature<EmitterState>(state, 'emitters')) this.keepEmitters(state)
    if (hasFeature<FlameState>(state, 'flames')) this.keepFlames(state)
    if (this.byKey.size > 0) this.byKey.forEach(this.dropIfStale)
  }

  private keepEmitters({ tables: { emitter } }: EmitterState): void {
    for (let row = 0; row < emitter.count; row++) this.keep(emitter.entity[row], emitter.sound[row], emitter.level[row])
  }

  private keepFlames({ tables: { flame } }: FlameState): void {
    for (let row = 0; row < flame.count; row++) this.keep(-flame.entity[row], flame.sound[row], flame.heat[row] / 2)
  }

  /** A flame's key is its handle negated, since one entity may be both. */
  private keep(key: number, soundIndex: number, gain: number): void {
    if (soundIndex === 0) return
    const sound = FIRE_SOUNDS[soundIndex]
    let kept = this.byKey.get(key)
    if (kept && kept.source.mix.sound !== sound) return
    if (!kept) {
      this.byKey.set(key, (kept = { source: new Source(this.state, { entity: Math.abs(key), sound }), round: 0 }))
      this.add(kept.source)
    }
    kept.round = this.round
    kept.source.levels.gain = gain
  }

  private readonly dropIfStale = ({ source, round }: { source: Source; round: number }, key: number): void => {
    if (round === this.round) return
    this.remove(source)
    this.byKey.delete(key)
  }
}
