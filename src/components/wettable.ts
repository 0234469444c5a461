import { choice, defineComponent, flag, inner, number } from '../ecs/fields'
import { SUBSTANCE_NAMES } from '../physics/substances'

/** What everything that keeps a water balance remembers. */
export const BALANCE_FIELDS = {
  settled: inner(flag('Its water was given, or has been put in balance with the weather.')),
  balancedAt: inner(number('The world time up to which its water is accounted for.', { unit: 's' })),
}

export const Wettable = defineComponent(
  'wettable',
  'Gets wet and dries. Water not given starts in balance with the weather.',
  {
    substance: choice('Decides how much it holds, and how it looks wet.', SUBSTANCE_NAMES, 'concrete'),
    waterMm: number('The film on it, which makes it shine. 0.5 is a glossy road.', { unit: 'mm', min: 0, max: 1000 }),
    soakedMm: number('The water in its pores, which darkens it.', { unit: 'mm', min: 0, max: 1000 }),
    ...BALANCE_FIELDS,
  },
)
