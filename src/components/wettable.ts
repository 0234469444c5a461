import { type Field, choice, defineComponent, flag, inner, multiplier, number, size } from '../ecs/fields'
import { DEEPEST_SNOW_MM, HOLLOW_MM } from '../physics/balance'
import { SUBSTANCE_NAMES } from '../physics/substances'

export const LIES = ['auto', 'upright', 'level', 'hollow'] as const

/** What everything that keeps a water balance remembers. */
export const BALANCE_FIELDS = {
  settled: inner(flag('Its water was given, or has been put in balance with the weather.')),
  balancedAt: inner(number('The world time up to which its water is accounted for.', { unit: 's' })),
}

const WETNESS_FIELDS = {
  waterMm: number('The film on it, which makes it shine. 0.5 is a glossy road.', { unit: 'mm', min: 0, max: 1000 }),
  soakedMm: number('The water in its pores, which darkens it.', { unit: 'mm', min: 0, max: 1000 }),
  snowMm: number('The snow on it, as melted water. It lies ten times as deep.', {
    unit: 'mm',
    min: 0,
    max: DEEPEST_SNOW_MM,
  }),
  iceMm: number('The film that has frozen, frost included.', { unit: 'mm', min: 0, max: 1000 }),
  pooledMm: number('The depth in the hollows of the ground or a flat roof.', { unit: 'mm', min: 0, max: HOLLOW_MM }),
}

/** The same for a piece of ground that is wet by itself. */
export const HIDDEN_WETNESS_FIELDS = {
  waterMm: inner(WETNESS_FIELDS.waterMm),
  soakedMm: inner(WETNESS_FIELDS.soakedMm),
  snowMm: inner(WETNESS_FIELDS.snowMm),
  iceMm: inner(WETNESS_FIELDS.iceMm),
  pooledMm: inner(WETNESS_FIELDS.pooledMm),
}

/** So large that no tick's water changes it, so a meter never counts past its range. */
const FULL_METER_MM = 1e30

function meter(what: string): Field<number, 'f64', 'given'> {
  return number(`Counts ${what}.`, { unit: 'mm', min: 0, max: FULL_METER_MM })
}

export const Wettable = defineComponent(
  'wettable',
  'Gets wet and dries. Water not given starts in balance with the weather.',
  {
    substance: choice('Decides how much it holds, and how it looks wet.', SUBSTANCE_NAMES, 'concrete'),
    ...WETNESS_FIELDS,
    lie: choice('Decides how much rain it catches. By itself, a sprite is upright and all else is level.', LIES),
    wetRate: multiplier('Scales how fast it catches and soaks up rain.'),
    dryRate: multiplier('Scales how fast it dries and drips.'),
    warmthC: number('How much warmer than the air it is, which dries it.', { unit: '°C', min: -100, max: 100 }),
    stopsRain: flag("Drops hit this entity's capsule, or else its sprite."),
    thickness: size('Of its sprite along z, to a drop.', 0.5),
    gainedMm: meter('the rain and dew that it has caught'),
    evaporatedMm: meter('what the air has taken'),
    drainedMm: meter('what has sunk through the ground'),
    runOffMm: meter('what has run off'),
    ...BALANCE_FIELDS,
  },
  'shared',
  // Real cloth takes minutes to soak and hours to dry, which is too slow for play.
  { character: { substance: 'cloth', lie: 'level', wetRate: 70, dryRate: 300, warmthC: 10 } },
)

export const GroundCell = defineComponent(
  'groundCell',
  'Ground that a cloud has wetted. The rows run from left to right.',
  {
    index: inner(number('Its place along x, in cells.')),
    ...HIDDEN_WETNESS_FIELDS,
    ...BALANCE_FIELDS,
  },
)
