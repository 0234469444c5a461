// What a world does not use is left out of the shaders. Merely branching round it halves their speed, since a GPU runs
// fewer pixels at once the larger the shader. These follow the level and not the view, so that a pan compiles nothing.
import type { State } from '../../state/state'
import { LAYOUT } from './constants'
import type { Scene } from './scene'

function hasIce({ iceMm, count }: State['tables']['water']): boolean {
  for (let row = 0; row < count; row++) if (iceMm[row] > 0) return true
  return false
}

/** Whether tiles have any light to stop, or to give. Daylight that passes them all needs nothing worked out. */
export function hasLevelLight({ state, sight }: Pick<Scene, 'state' | 'sight'>): boolean {
  const { level } = state.stage
  return sight.isSide && !!level?.widest && (level.skyLight < 1 || level.emissiveNits + state.tables.light.count > 0)
}

/** Those that features switch on. */
const FEATURE_SWITCHES = ['HAS_BANKS', 'HAS_SNOW', 'HAS_WINDBLOWN'] as const
export type FeatureSwitch = (typeof FEATURE_SWITCHES)[number]

export function bitOf(name: FeatureSwitch): number {
  return 1 << FEATURE_SWITCHES.indexOf(name)
}

/** `bits` are the features' switches. */
const SWITCHES: Record<string, (scene: Scene, bits: number) => boolean> = {
  IS_PAINTED: ({ style }) => style.isPainted,
  IS_SIDE: ({ sight }) => sight.isSide,
  IS_TOP: ({ sight }) => sight.projection.isTop,
  HAS_PLAN: ({ sight }) => sight.showsPlan,
  HAS_LEVEL_LIGHT: hasLevelLight,
  HAS_BLOCKS: ({ state }) => !state.stage.blocks.isEmpty,
  HAS_OUTLINES: ({ state }) => !state.stage.outlines.isEmpty,
  HAS_ROOMS: ({ state }) => state.stage.hasRooms,
  HAS_PANES: ({ state }) => state.stage.farthestPane < Infinity,
  HAS_MASKS: ({ state }) => state.stage.hasMasks,
  HAS_VARIED_LEVEL: ({ sight }) => sight.isVaried,
  HAS_ICE: ({ state }) => hasIce(state.tables.water),
  HAS_LENS_DROPS: ({ state }) => state.eye.glassWetness > 0,
  HAS_BEAM: ({ state }) => state.air.beamLux > 0,
  HAS_SHAFTS: ({ state: { air }, tier }, bits) =>
    tier.hasShafts && ((bits & bitOf('HAS_BANKS')) !== 0 || air.haze + air.rainExtinction > LAYOUT.THINNEST_SHAFT_AIR),
}

/** Each becomes a macro that is true or false. */
export const SWITCH_NAMES = [...FEATURE_SWITCHES, ...Object.keys(SWITCHES)]
const TESTS = Object.values(SWITCHES)

/** Adds the base's bits to the features'. */
export function withBaseSwitches(scene: Scene, featureBits: number): number {
  let bits = featureBits
  for (let i = 0; i < TESTS.length; i++) if (TESTS[i](scene, featureBits)) bits |= 1 << (FEATURE_SWITCHES.length + i)
  return bits
}

/** The sets of switches to compile for. Where snow may come, the waters may freeze. */
export function casesOf(scene: Scene, featureBits: number): number[] {
  const bits = withBaseSwitches(scene, featureBits)
  return featureBits & bitOf('HAS_SNOW') ? [bits | (1 << SWITCH_NAMES.indexOf('HAS_ICE')), bits] : [bits]
}
