import { color, date, defineComponent, flag, inner, live, multiplier, number, share } from '../ecs/fields'

const ALTITUDE = { unit: '°', min: -90, max: 90 }
const BEARING = { unit: '°', min: -360, max: 360 }

export const Sky = defineComponent(
  'sky',
  'Give `utc` and the sun moves with world time; give its angles and it stays.',
  {
    sunAltitudeDeg: number('Above the horizon. Dusk is -3, night -12.', { ...ALTITUDE, default: -3 }),
    sunAzimuthDeg: number('From north through east.', { ...BEARING, default: 235 }),
    utc: date('The date and time, with a zone.', Date.UTC(2000, 0, 1, 12)),
    latitudeDeg: number('North is positive.', { ...ALTITUDE, default: 50 }),
    longitudeDeg: number('East is positive.', { unit: '°', min: -180, max: 180 }),
    facingDeg: number('The way the house fronts face, from north through east.', { ...BEARING, default: 180 }),
    townLux: number("A town's glow on level ground: the darkest that night gets.", {
      unit: 'lx',
      default: 2,
      min: 0,
      max: 1000,
    }),
    townColor: color('The hue of that glow.', 0x9db4e6),
    fixedLux: number('Replaces sun, moon and town with an even sky of this light; 0 for none.', {
      unit: 'lx',
      min: 0,
      max: 1e6,
    }),
    fixedColor: color('The hue of that sky.', 0xffffff),
    discScale: {
      ...multiplier('Enlarges the discs of the sun and the moon, which are half a degree wide.'),
      min: 0.1,
      max: 40,
    },
    moonAltitudeDeg: live(number('Below the horizon unless `utc` was given.', { ...ALTITUDE, default: -90 })),
    moonAzimuthDeg: live(number('From north through east.', BEARING)),
    moonFraction: live(share('The lit share of its disc.', 0)),
    lux: live(number('Sun, moon, sky and town on open, level ground.', { unit: 'lx' })),
    followsClock: inner(flag('The sun was last placed by `utc`.')),
  },
)
