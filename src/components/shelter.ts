import { choice, color, defineComponent, flag, inner, number, points, share, size } from '../ecs/fields'
import { lineProblem } from '../math/polygon'
import { SUBSTANCE_NAMES } from '../physics/substances'
import { BALANCE_FIELDS, HIDDEN_WETNESS_FIELDS } from './wettable'

export const SHELTER_SHAPES = ['flat', 'dome', 'indoor'] as const

const SLOPE = { min: -50, max: 50 }

export const Shelter = defineComponent(
  'shelter',
  'Stops rain. The middle of its rim, or of its floor, is on its position.',
  {
    shape: choice('A rectangle, a dome over an ellipse, or a room that keeps out all weather.', SHELTER_SHAPES),
    width: size('Along x.', 2),
    length: size('Along z.', 2),
    height: size('How far the top of a dome is above its rim, or the ceiling of a room above its floor.', 0.25),
    slopeX: number('How far it rises for each metre along x. It also turns with its entity.', SLOPE),
    slopeZ: number('How far it rises for each metre toward the eye. An awning has about -0.4.', SLOPE),
    line: points("A roof's line of [x, y] from its position, in place of a flat one's `width`.", 64, lineProblem),
    substance: choice('Decides how drops rebound, splash and sound.', SUBSTANCE_NAMES, 'canvas'),
    shown: flag('Draws its top like a piece of ground: lit, wet, and with puddles if it is level and wettable.'),
    color: color('The daylight colour of that top.', 0x6a6a70),
    shedMmPerHour: inner(number('The water that leaves its edges. It lags behind the rain.', { unit: 'mm/h' })),
    patchX: inner(number('The middle of the ground that it keeps the rain off.', { unit: 'm' })),
    patchZ: inner(number('See `patchX`.', { unit: 'm' })),
    ...HIDDEN_WETNESS_FIELDS,
    ...BALANCE_FIELDS,
    skyLight: share('The share of the light of sky, sun and moon that gets into a room.', 1),
  },
)
