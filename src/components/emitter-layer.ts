import { type Patch, choice, color, defineComponent, flag, list, number, share, text, whole } from '../ecs/fields'

export const STYLES = ['glow', 'ribbon', 'smoke'] as const
const LAUNCH_SHAPES = ['point', 'disc', 'sphere'] as const

export const MOST_COLOR_KEYS = 4
const MOST_ALIVE = 100_000

const AIM = { min: -1000, max: 1000 }
const METERS = { unit: 'm', min: 0, max: 1000 }
const PER_SECOND = { unit: '1/s', min: 0, max: 100 }
const PUSH = { unit: 'm/s²', min: -1000, max: 1000 }

export const ColorKey = defineComponent('colorKey', "A particle's colour at one moment of its life.", {
  at: share('How far through its life.', 0),
  color: color('Of its glow; for smoke, its daylight colour too.', 0xffffff),
  nits: number('The luminance of white in its glow. A flame is about 3,000.', { unit: 'cd/m²', min: 0, max: 1e7 }),
})

function orderProblem(keys: Patch<typeof ColorKey>[]): string | undefined {
  const times = keys.map(({ at }) => at ?? 0)
  const early = times.findIndex((at, i) => i > 0 && at < times[i - 1])
  if (early < 0) return undefined
  return `is out of order: key ${early} is at ${times[early]}, before ${times[early - 1]}. Give them by rising \`at\`.`
}

export const EmitterLayer = defineComponent('layer', 'One kind of particle of an emitter.', {
  style: choice('`glow` and `ribbon` add light. `smoke` is lit, and hides what is behind it.', STYLES),
  rate: number('Births while the emitter runs.', { unit: '1/s', min: 0, max: MOST_ALIVE }),
  burst: whole('Births each time that it starts.', { max: MOST_ALIVE }),
  pilot: flag('Its `rate` goes on while the emitter is off.'),
  life: number('The longest that one lives.', { unit: 's', default: 1, min: 0.01, max: 120 }),
  lifeJitter: share('The most of its life that chance takes.', 0),
  speed: number('The fastest that one is launched.', { unit: 'm/s', default: 1, min: 0, max: 1000 }),
  speedJitter: share('The most of its speed that chance takes.', 0),
  shape: choice('What it is launched from. A disc lies across the aim.', LAUNCH_SHAPES),
  radius: number('Of the disc or the sphere.', { ...METERS, default: 0.1 }),
  aimX: number('The axis of the cone; any length will do.', AIM),
  aimY: number('See `aimX`.', { ...AIM, default: 1 }),
  aimZ: number('See `aimX`.', AIM),
  coneDeg: number('The full angle of the cone; 360 is every way.', { unit: '°', min: 0, max: 360 }),
  drag: number("How fast it takes on the air's speed.", PER_SECOND),
  gravity: number('Downward.', PUSH),
  wind: share('How much of the wind it feels, through its drag.', 1),
  buoyancy: number('Upward, at birth.', PUSH),
  cooling: number('How fast its buoyancy fades.', PER_SECOND),
  wobble: number('How far it has strayed from its path by the end of its life.', METERS),
  wobbleHz: number('How fast it wobbles.', { unit: 'Hz', default: 0.5, min: 0, max: 1000 }),
  size: number('Across, at birth.', { ...METERS, default: 0.1 }),
  endSize: number('At the end of its life; 0 keeps its `size`.', METERS),
  stretch: number(
    'It is drawn as long as the way it goes in this time. A ribbon follows its path back for this long.',
    {
      unit: 's',
      min: 0,
      max: 10,
    },
  ),
  ragged: share('0 is a smooth blob, 1 a torn wisp. An image has its own shape.', 0),
  opacity: share('Multiplies its cover and its glow.', 1),
  soot: share('How far a glow hides what is behind it.', 0),
  fadeIn: share('Over this much of its life.', 0),
  fadeOut: share('Over this much of its life.', 0.3),
  colors: list('Up to four keys, by rising `at`.', ColorKey, MOST_COLOR_KEYS, orderProblem),
  image: text('The name given to `renderer.setImage`; empty for a shape made up.'),
  columns: whole('Of frames in the image, which play once over its life.', { default: 1, min: 1, max: 64 }),
  rows: whole('See `columns`.', { default: 1, min: 1, max: 64 }),
})

export type EmitterLayerPatch = Patch<typeof EmitterLayer>

export function crowdProblem(layers: EmitterLayerPatch[]): string | undefined {
  const aliveIn = ({ rate = 0, life = 1 }: EmitterLayerPatch): number => Math.round(rate * life)
  const crowded = layers.findIndex((layer) => aliveIn(layer) > MOST_ALIVE)
  if (crowded < 0) return undefined
  const alive = aliveIn(layers[crowded])
  return `would keep ${alive} particles alive in layer ${crowded}, and ${MOST_ALIVE} is the most. Lower its \`rate\`.`
}
