import { defineComponent, flag, inner, number, single, whole } from '../ecs/fields'

const SPEED = { unit: 'm/s' }

const PARTICLE_FIELDS = {
  x: number('Along the street.', { unit: 'm' }),
  y: number('Up from the ground.', { unit: 'm' }),
  z: single('Toward the eye.', { unit: 'm' }),
  velocityX: single('Along the street.', SPEED),
  velocityY: single('Up.', SPEED),
  velocityZ: single('Toward the eye.', SPEED),
  diameterMm: single('Of a sphere of its volume.', { unit: 'mm' }),
  crowd: single('How many real ones it stands for.'),
}

export const Drop = defineComponent(
  'drop',
  'A raindrop, a flake or a drip in the air.',
  {
    ...PARTICLE_FIELDS,
    fallSpeed: single('Its terminal speed.', SPEED),
    meltsBelow: single('0 for rain. A flake melts where less than this share of what falls is snow.'),
  },
  'local',
)

export const Droplet = defineComponent(
  'droplet',
  'Spray thrown up by a splash.',
  { ...PARTICLE_FIELDS, secondsLeft: single('Until it has fallen back.', { unit: 's' }) },
  'local',
)

export const Impact = defineComponent(
  'impact',
  'A drop that hit a shelter, or something that stops rain, in the last tick.',
  { target: whole('The handle of what it hit.'), ...PARTICLE_FIELDS },
  'local',
)

export const RainBox = defineComponent(
  'rainBox',
  'The air that is filled with drops. It moves along x with the camera.',
  {
    maxDrops: whole('The most drops simulated at once, and the most droplets.', {
      default: 6000,
      min: 0,
      max: 2_000_000,
    }),
    x: inner(number('Its middle: where the camera was.', { unit: 'm' })),
    halfWidth: inner(number('Either side of the camera.', { unit: 'm' })),
    bottom: inner(number('The lowest ground, or just below the frame.', { unit: 'm' })),
    top: inner(number('Just above the frame.', { unit: 'm' })),
    farZ: inner(number('Its back.', { unit: 'm' })),
    nearZ: inner(number('Its front.', { unit: 'm' })),
    hasFlakes: inner(flag('Some of the drops may be flakes.')),
  },
  'local',
)
