// The world of the entry `wetlight/core`: the base, and no feature but those that are given.
import { assembleFor } from '../features/assemble'
import { type Player, type PlayerOptions, newPlayer } from '../replay/player'
import type { ReplaySource } from '../replay/read'
import { type RestoreOptions, restore } from '../replay/restore'
import { type Verdict, verify } from '../replay/verify'
import { load } from '../scenario/load'
import type { ScenarioSource } from '../scenario/types'
import type { ComponentsOf, Feature, FeatureOptions } from '../world/feature-types'
import { newWorld } from '../world/surface'
import type { World, WorldOptions } from '../world/types'

/** A new world has level asphalt, a dusk sky, and dry, calm, clear weather. */
export function createWorld<F extends Feature = never>(
  options: WorldOptions & FeatureOptions<F>,
): World<ComponentsOf<F>>
export function createWorld(options?: WorldOptions): World
export function createWorld(options: WorldOptions = {}): World {
  return newWorld([], options)
}

/** Makes a world from a scenario: an object, its text, or a file's bytes. All its faults are listed at once. */
export function loadScenario<F extends Feature>(
  source: ScenarioSource<NoInfer<ComponentsOf<F>>>,
  options: FeatureOptions<F>,
): World<ComponentsOf<F>>
export function loadScenario(source: ScenarioSource): World
export function loadScenario(source: unknown, options?: FeatureOptions): World {
  return load(assembleFor([], options), source)
}

/** Makes a world from `world.snapshot()`. Stepping it on equals never having stopped. */
export function restoreWorld<F extends Feature = never>(
  bytes: Uint8Array | ArrayBuffer,
  options: RestoreOptions & FeatureOptions<F>,
): World<ComponentsOf<F>>
export function restoreWorld(bytes: Uint8Array | ArrayBuffer, options?: RestoreOptions): World
export function restoreWorld(bytes: unknown, options?: RestoreOptions): World {
  return restore([], bytes, options)
}

/** Plays a replay, or a copy of a world with its timeline. `into` is a world to overwrite, so its renderer can stay. */
export function createPlayer<F extends Feature = never>(
  source: ReplaySource | World,
  options: PlayerOptions & FeatureOptions<F>,
): Player<ComponentsOf<F>>
export function createPlayer(source: ReplaySource | World, options?: PlayerOptions): Player
export function createPlayer(source: ReplaySource | World, options?: PlayerOptions): Player {
  return newPlayer([], source, options)
}

/** Plays a replay and compares its hashes. One that cannot be opened throws a `WetlightError`. */
export function verifyReplay(source: ReplaySource, options: FeatureOptions): Verdict
export function verifyReplay(source: ReplaySource): Verdict
export function verifyReplay(source: ReplaySource, options?: FeatureOptions): Verdict {
  return verify(assembleFor([], options), source)
}
