import { choice, color, defineComponent, multiplier, number, share, size } from '../ecs/fields'

export const LIGHT_SHAPES = ['point', 'cone', 'area'] as const

const AIM = { min: -1e6, max: 1e6 }

export const Light = defineComponent('light', 'A source of light, centred on its position.', {
  shape: choice('A bare bulb, a beam, or a glowing rectangle such as a window.', LIGHT_SHAPES),
  lumens: number('All that it emits. A house bulb is 800, a street lamp 6000.', {
    unit: 'lm',
    default: 800,
    min: 0,
    max: 1e9,
  }),
  kelvin: number('Colour temperature; 0 for none, which leaves `color` as it is.', { unit: 'K', min: 0, max: 40_000 }),
  color: color('A filter over the source. It changes the hue, not the lumens.', 0xffffff),
  dimmer: share('The share of its lumens that it gives now.', 1),
  range: size('Its light follows the inverse square, then eases to nothing between 60 % of this and this.', 12),
  sourceRadius: size('Of the bulb of a point or a cone. A larger one casts softer shadows.', 0.05),
  aimX: number('Its direction, at any length. With none, a cone aims down and an area at the eye.', AIM),
  aimY: number('See `aimX`.', AIM),
  aimZ: number('See `aimX`.', AIM),
  coneDeg: number('The full opening of a cone.', { unit: '°', default: 100, min: 1, max: 178 }),
  softness: share('The share of the opening over which a cone fades out.', 0.5),
  spill: share('The share of the lumens of a cone or area that goes all round.', 0),
  width: size('Of an area.', 1),
  height: size('Of an area.', 1),
  glow: multiplier('Scales its glow in the air.'),
  bulb: multiplier('Scales the source as it is seen and mirrored. Give 0 where a sprite already shows it.'),
})
