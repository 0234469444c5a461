import boltShader from '../../shaders/bolt.glsl'
import type { LightningState } from '../../state/features'
import type { DrawManifest } from '../../systems/draw/feature'
import { BOLT } from '../../systems/draw/layouts/bolt'
import { Strikes } from '../../systems/draw/lightning/strikes'

export const lightning: DrawManifest<LightningState> = {
  name: 'lightning',
  rank: 2,
  glows: true,
  leavesAir: true,
  isInUse: ({ state }) => state.weather.convection > 0 || state.pools.strike.count > 0,
  create(scene) {
    const strikes = new Strikes(scene)
    const bolts = scene.device.pass(boltShader, { depth: 'test', blend: 'max' })
    const mirrored = scene.device.pass(boltShader, { variant: 'MIRROR', blend: 'max' })
    return {
      hooks: {
        gatherSky: () => strikes.update(),
        drawBehindSprites: (picture) => bolts(picture, strikes.bolts.size / BOLT.texels),
        mirrorBehindSprites: (mirror) => mirrored(mirror, strikes.bolts.size / BOLT.texels),
      },
    }
  },
}
