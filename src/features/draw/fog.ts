import glowCode from '../../shaders/lib/fog-glow.glsl'
import depthCode from '../../shaders/lib/fog.glsl'
import type { FogState } from '../../state/features'
import type { DrawManifest } from '../../systems/draw/feature'
import { addBanks } from '../../systems/draw/fog'

export const fog: DrawManifest<FogState> = {
  name: 'fog',
  rank: 3,
  glsl: { FOG_GLOW: glowCode, FOG_DEPTH: depthCode },
  switch: 'HAS_BANKS',
  leavesAir: true,
  isInUse: ({ state }) => state.banks.list.count > 0,
  create: (scene) => ({ hooks: { gatherBanks: (records) => addBanks(scene, records) } }),
}
