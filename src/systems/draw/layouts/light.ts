import { defineLayout } from '../../../gpu/layout'

/** A lamp, the sun, the moon or a bolt. Positions are in metres from the camera. */
export const LIGHT = defineLayout(
  'light',
  {
    position: 3,
    range: 1,
    color: 3, // pre-exposed
    radius: 1, // of the source
    aim: 3, // of a line, from its middle to one end
    kind: 1, // one of KIND_*
    roundCandela: 1, // in every direction; of a distant light, its lux
    beamCandela: 1,
    cosOuter: 1,
    cosInner: 1,
    firstCaster: 1, // a texel of u_casters
    capsules: 1,
    blocks: 1, // and outlines
    mask: 1,
    glow: 1,
    bulb: 1, // how brightly the source itself shows
    falloff: 1, // one of FALLOFF_*, or 0 for inverse square
    extinction: 1, // of the air round it, without fog banks
    bounds: 4, // the part of the frame that it can reach: left, bottom, right, top
    halfSize: 2, // of an area or a line
    rotation: 2, // cosine and sine
  },
  {
    carried: ['position', 'color', 'aim', 'roundCandela', 'firstCaster', 'glow'],
    loopMacro: 'LIGHTS_IN_LOOP',
    restFrom: 'bounds',
  },
)
