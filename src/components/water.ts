import { defineComponent, number, size } from '../ecs/fields'
import { BALANCE_FIELDS } from './wettable'

export const Water = defineComponent(
  'water',
  'A puddle, centred on its position. Its natural outline lies within its ellipse.',
  {
    width: size('Along x, when full.', 2),
    length: size('Along z, when full.', 1),
    capacityMm: number('What it holds before it overflows.', { unit: 'mm', default: 20, min: 0.1, max: 100_000 }),
    waterMm: number('What it holds now. Not given, it starts in balance with the weather.', {
      unit: 'mm',
      min: 0,
      max: 100_000,
    }),
    ...BALANCE_FIELDS,
  },
)
