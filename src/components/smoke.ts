import { color, defineComponent, flag, inner, number } from '../ecs/fields'
import { THICKEST_SMOKE } from '../physics/smoke'

export const Smoke = defineComponent('smoke', 'Draws a trail into the smoke field, from where it was to where it is.', {
  color: color('Of the smoke in white light.', 0xd8d8d8),
  width: number('Of the fresh trail.', { unit: 'm', default: 0.3, min: 0.01, max: 100 }),
  density: number('The optical depth through the middle of the fresh trail. 0 leaves only pressure and exhaust.', {
    default: 20,
    min: 0,
    max: THICKEST_SMOKE,
  }),
  pressure: number('About how fast the fresh trail swells.', { unit: 'm/s', default: 2, min: 0, max: 20 }),
  exhaust: number('How fast smoke leaves against its heading. At rest it leaves upward, turning with the entity.', {
    unit: 'm/s',
    default: 2,
    min: 0,
    max: 50,
  }),
  jumpSpeed: number('A faster move is a jump, and draws no line.', { unit: 'm/s', default: 200, min: 0, max: 1e6 }),
  hasBegun: inner(flag('It has been through a tick, and so has a place that it comes from.')),
  lastX: inner(number('Where the last tick left it, in the world.', { unit: 'm' })),
  lastY: inner(number('See `lastX`.', { unit: 'm' })),
})
