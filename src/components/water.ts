import { choice, color, defineComponent, number, points, share, size, whole } from '../ecs/fields'
import { polygonProblem } from '../math/polygon'
import { BALANCE_FIELDS } from './wettable'

export const WATER_KINDS = ['puddle', 'pond', 'film'] as const
export const WATER_SHAPES = ['ellipse', 'rectangle'] as const
export const WATER_MEDIA = ['clear', 'pond', 'own'] as const
const MOST_OUTLINE_POINTS = 64

export const Water = defineComponent(
  'water',
  'Level water round its position. At y = 0 it lies in the ground; any other y is its level.',
  {
    kind: choice(
      'A puddle widens as it fills. A pond keeps its banks, and starts full. A film has no depth.',
      WATER_KINDS,
    ),
    shape: choice('Its outline when full.', WATER_SHAPES),
    width: size('Along x, when full.', 2),
    length: size('Along z, when full.', 1),
    outline: points(
      'A polygon of [x, z] from its position, in place of the shape.',
      MOST_OUTLINE_POINTS,
      polygonProblem,
    ),
    ragged: share('How far its edge wanders inside the outline. 0 is a built basin.', 1),
    capacityMm: number('Its greatest depth, past which it overflows.', {
      unit: 'mm',
      default: 20,
      min: 0.1,
      max: 100_000,
    }),
    waterMm: number('What it holds now. Not given, it starts in balance with the weather.', {
      unit: 'mm',
      min: 0,
      max: 100_000,
    }),
    iceMm: number('How much of that is ice.', { unit: 'mm', min: 0, max: 100_000 }),
    medium: choice('What it does to light. `own` takes `tint` and `cloudiness`.', WATER_MEDIA),
    tint: color('What is left of white light after a metre.', 0x80c0c8),
    cloudiness: number('The share of light that a metre scatters back.', {
      unit: '1/m',
      default: 0.02,
      min: 0,
      max: 100,
    }),
    squash: number('Scales the height of what it mirrors, so that more of it fits.', { default: 1, min: 0.05, max: 4 }),
    mirrorMask: whole('Eight bits. It mirrors the sprites whose `mirrorMask` shares one.', { default: 255, max: 255 }),
    ...BALANCE_FIELDS,
  },
)
