import { choice, defineComponent, flag, inner, number, share, whole } from '../ecs/fields'

export const BODY_MODES = ['airborne', 'lying', 'floating'] as const

export const FASTEST_BODY = 500
export const FASTEST_SPIN_DEG = 1e6

const SPEED = { unit: 'm/s', min: -FASTEST_BODY, max: FASTEST_BODY }

/** What a spawned body and a piece of litter have in common. */
export const FLIGHT_FIELDS = {
  width: number('Across the way that it turns.', { unit: 'm', default: 0.08, min: 0.005, max: 2 }),
  gramsPerM2: number('With its width, this decides whether it flutters or tumbles. Office paper is 80.', {
    unit: 'g/m²',
    default: 80,
    min: 5,
    max: 5000,
  }),
  velocityX: number('Along the street.', SPEED),
  velocityY: number('Up. Above 0, it throws a body that is at rest.', SPEED),
  velocityZ: number('Toward the eye.', SPEED),
  spinDegPerSecond: number('Anticlockwise.', { unit: '°/s', min: -FASTEST_SPIN_DEG, max: FASTEST_SPIN_DEG }),
  wetness: share('Darkens it, and sticks it to the ground.', 0),
  mode: choice('Where it is. It changes by itself, and one that does not fit its place is soon put right.', BODY_MODES),
  eddyX: inner(number('Its own eddy, in standard deviations.')),
  eddyY: inner(number('See `eddyX`.')),
  eddyZ: inner(number('See `eddyX`.')),
}

export const AirBody = defineComponent(
  'airBody',
  'A thin plate that the wind carries. Its position is its middle. While it has a parent, it is held.',
  { ...FLIGHT_FIELDS, translucency: share('How much of the light on its back comes through.', 0.4) },
  'shared',
  {
    leaf: { width: 0.08, gramsPerM2: 80, translucency: 0.4 },
    paper: { width: 0.06, gramsPerM2: 80, translucency: 0.2 },
    petal: { width: 0.02, gramsPerM2: 20, translucency: 0.6 },
  },
)

export const Litter = defineComponent(
  'litter',
  'A leaf, or a puff of dust, that a strong wind has raised in sight of the camera.',
  {
    key: whole('Decides its eddies and its look.'),
    isDust: flag('It goes with the air.'),
    x: number('Along the street.', { unit: 'm' }),
    y: number('Up.', { unit: 'm' }),
    z: number('Toward the eye.', { unit: 'm' }),
    rotationDeg: number('Anticlockwise.', { unit: '°' }),
    age: number('Since it was raised.', { unit: 's' }),
    secondsLeft: number('Until it has gone.', { unit: 's' }),
    ...FLIGHT_FIELDS,
  },
  'local',
)
