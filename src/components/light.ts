import { choice, color, defineComponent, multiplier, number, share, size, whole } from '../ecs/fields'

export const LIGHT_SHAPES = ['point', 'cone', 'area', 'line', 'directional'] as const
export const FALLOFFS = ['physical', 'smooth'] as const

const AIM = { min: -1e6, max: 1e6 }

export const Light = defineComponent('light', 'A source of light, centred on its position.', {
  shape: choice('A bare bulb, a beam, a rectangle such as a window, a tube, or light from far away.', LIGHT_SHAPES),
  lumens: number('All that it emits. A house bulb is 800, a street lamp 6000.', {
    unit: 'lm',
    default: 800,
    min: 0,
    max: 1e9,
  }),
  lux: number('What a directional light gives face on, in place of lumens.', {
    unit: 'lx',
    default: 10,
    min: 0,
    max: 1e6,
  }),
  kelvin: number('Colour temperature; 0 for none, which leaves `color` as it is.', { unit: 'K', min: 0, max: 40_000 }),
  color: color('A filter over the source. It changes the hue, not the lumens.', 0xffffff),
  dimmer: share('The share of its lumens that it gives now.', 1),
  flicker: share('The most of its light that flickering takes. A candle is 0.3.', 0),
  flickerHz: number('How fast it flickers.', { unit: 'Hz', default: 7, min: 0, max: 1000 }),
  onBelowLux: number('A sensor switches it on when `sky.lux` falls below this; 0 for none. A street lamp has 40.', {
    unit: 'lx',
    min: 0,
    max: 1e6,
  }),
  falloff: choice('The inverse square, or a gentle curve that equals it at a third of the range.', FALLOFFS),
  range: size('Its light ends here. The inverse square eases to nothing from 60 % of it.', 12),
  sourceRadius: size('Of a bulb or a tube; of a directional light, as if 100 m away. Larger is softer.', 0.05),
  aimX: number('Its direction, at any length. With none, an area aims at the eye and the others down.', AIM),
  aimY: number('See `aimX`.', AIM),
  aimZ: number('See `aimX`.', AIM),
  coneDeg: number('The full opening of a cone.', { unit: '°', default: 100, min: 1, max: 178 }),
  softness: share('The share of the opening over which a cone fades out.', 0.5),
  spill: share('The share of the lumens of a cone or area that goes all round.', 0),
  width: size('Of an area; the length of a line, which turns with its entity.', 1),
  height: size('Of an area.', 1),
  mask: whole('Eight bits. It lights the sprites whose `lightMask` shares one; ground and air have bit 1.', {
    default: 1,
    max: 255,
  }),
  glow: multiplier('Scales its glow in the air.'),
  bulb: multiplier('Scales the source as it is seen and mirrored. Give 0 where a sprite already shows it.'),
})
