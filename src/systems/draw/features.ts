// What a world does not use is left out of the shaders. Merely branching round it halves their speed, since a GPU runs
// fewer pixels at once the larger the shader. These follow the level and not the view, so that a pan compiles nothing.
import type { State } from '../../state/state'
import { LAYOUT } from './constants'
import type { Scene } from './scene'

function hasSnow({ snowMm, iceMm, count }: State['tables']['wettable']): boolean {
  for (let row = 0; row < count; row++) if (snowMm[row] + iceMm[row] > 0) return true
  return false
}

function hasIce({ iceMm, count }: State['tables']['water']): boolean {
  for (let row = 0; row < count; row++) if (iceMm[row] > 0) return true
  return false
}

/** Each becomes a macro that is true or false. */
const FEATURES: Record<string, (scene: Scene) => boolean> = {
  IS_PAINTED: ({ style }) => style.isPainted,
  HAS_BANKS: ({ state }) => state.stage.bankList.count > 0,
  HAS_BLOCKS: ({ state }) => !state.stage.blocks.isEmpty,
  HAS_ROOMS: ({ state }) => state.stage.hasRooms,
  HAS_MASKS: ({ state }) => state.stage.hasMasks,
  HAS_VARIED_LEVEL: ({ sight }) => sight.isVaried,
  HAS_SNOW: ({ state }) =>
    state.air.snowShare > 0 || state.pools.groundCell.count > 0 || hasSnow(state.tables.wettable),
  HAS_ICE: ({ state }) => hasIce(state.tables.water),
  HAS_LENS_DROPS: ({ state }) => state.eye.glassWetness > 0,
  HAS_WINDBLOWN: ({ state: { tables, pools } }) => tables.foliage.count + tables.airBody.count + pools.litter.count > 0,
  HAS_BEAM: ({ state }) => state.air.beamLux > 0,
  HAS_SHAFTS: ({ state: { stage, air }, tier }) =>
    tier.hasShafts && (stage.bankList.count > 0 || air.haze + air.rainExtinction > LAYOUT.THINNEST_SHAFT_AIR),
}

export const FEATURE_NAMES = Object.keys(FEATURES)
const TESTS = Object.values(FEATURES)

export function featuresOf(scene: Scene): number {
  let bits = 0
  for (let i = 0; i < TESTS.length; i++) if (TESTS[i](scene)) bits |= 1 << i
  return bits
}
