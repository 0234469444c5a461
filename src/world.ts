// The world of the entry `wetlight`: the base and every feature.
import { assembleFor } from './features/assemble'
import { effects } from './features/effects'
import { emitters } from './features/emitters'
import { flames } from './features/flames'
import { fog } from './features/fog'
import { lightning } from './features/lightning'
import { sideWater } from './features/side-water'
import { smokeField } from './features/smoke-field'
import { snow } from './features/snow'
import { tiles } from './features/tiles'
import { windblown } from './features/windblown'
import { type Player, type PlayerOptions, newPlayer } from './replay/player'
import type { ReplaySource } from './replay/read'
import { type RestoreOptions, restore } from './replay/restore'
import { type Verdict, verify } from './replay/verify'
import { load } from './scenario/load'
import type { ScenarioSource } from './scenario/types'
import type { ComponentsOf, Feature, FeatureOptions } from './world/feature-types'
import { newWorld } from './world/surface'
import type { World, WorldOptions } from './world/types'

/**
 * A tick runs script, weather, stageBuild, lightning, rainSim, wetness, airBodies, emitters and effects. A feature's
 * system fills one of those places, or comes `after` one. The base has the five that are not named below.
 * After adding a feature, run `npm run schema`, which makes every other list from this one.
 */
export const FEATURES = [
  snow, // within rainSim
  lightning, // lightning
  fog, // within stageBuild
  windblown, // airBodies
  emitters, // emitters
  flames, // within stageBuild
  smokeField, // as the tick closes
  effects, // effects
  tiles, // within stageBuild, rainSim and wetness
  sideWater, // within wetness
]

// Each call has a plain signature last, which is the one that `ReturnType` and a callback such as `map`'s take.

/** A new world has level asphalt, a dusk sky, and dry, calm, clear weather. */
export function createWorld<F extends Feature = never>(
  options: WorldOptions & FeatureOptions<F>,
): World<ComponentsOf<F>>
export function createWorld(options?: WorldOptions): World
export function createWorld(options: WorldOptions = {}): World {
  return newWorld(FEATURES, options)
}

/** Makes a world from a scenario: an object, its text, or a file's bytes. All its faults are listed at once. */
export function loadScenario<F extends Feature>(
  source: ScenarioSource<NoInfer<ComponentsOf<F>>>,
  options: FeatureOptions<F>,
): World<ComponentsOf<F>>
export function loadScenario(source: ScenarioSource): World
export function loadScenario(source: unknown, options?: FeatureOptions): World {
  return load(assembleFor(FEATURES, options), source)
}

/** Makes a world from `world.snapshot()`. Stepping it on equals never having stopped. */
export function restoreWorld<F extends Feature = never>(
  bytes: Uint8Array | ArrayBuffer,
  options: RestoreOptions & FeatureOptions<F>,
): World<ComponentsOf<F>>
export function restoreWorld(bytes: Uint8Array | ArrayBuffer, options?: RestoreOptions): World
export function restoreWorld(bytes: unknown, options?: RestoreOptions): World {
  return restore(FEATURES, bytes, options)
}

/** Plays a replay, or a copy of a world with its timeline. `into` is a world to overwrite, so its renderer can stay. */
export function createPlayer<F extends Feature = never>(
  source: ReplaySource | World,
  options: PlayerOptions & FeatureOptions<F>,
): Player<ComponentsOf<F>>
export function createPlayer(source: ReplaySource | World, options?: PlayerOptions): Player
export function createPlayer(source: ReplaySource | World, options?: PlayerOptions): Player {
  return newPlayer(FEATURES, source, options)
}

/** Plays a replay and compares its hashes. One that cannot be opened throws a `WetlightError`. */
export function verifyReplay(source: ReplaySource, options: FeatureOptions): Verdict
export function verifyReplay(source: ReplaySource): Verdict
export function verifyReplay(source: ReplaySource, options?: FeatureOptions): Verdict {
  return verify(assembleFor(FEATURES, options), source)
}
