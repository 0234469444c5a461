import { defineComponent, flag, inner, number, whole } from '../ecs/fields'
import { Position } from './position'

const PLACE_FIELDS = {
  x: Position.fields.x,
  z: { ...Position.fields.z, meaning: 'Toward the eye. Far off is below 0.', default: -400 },
  reachesGround: flag('It has a bolt. If not, it stays in the cloud.', true),
}

export const StrikeOrder = defineComponent(
  'strikeOrder',
  'Lightning at a chosen place, in the next tick.',
  PLACE_FIELDS,
)

export const Strike = defineComponent('strike', 'Lightning that is due, or has lately struck. Rows are oldest first.', {
  ...PLACE_FIELDS,
  isAnywhere: inner(flag('It is of a storm that is everywhere, so its x is measured from whoever looks.')),
  tick: inner(number('The tick that it struck in, counted from 1; 0 while it is due.')),
  key: inner(whole('Decides its strokes and its bolt.')),
  pulses: inner(whole('How many of its strokes may show apart, with no more than three in any second.', { max: 4 })),
})

export const Thunder = defineComponent(
  'thunder',
  'Sound on its way from a strike.',
  {
    x: number('Where the strike was.', { unit: 'm' }),
    z: number('See `x`.', { unit: 'm' }),
    distance: number('From there to the listener, when it struck.', { unit: 'm' }),
    strikeTick: number('When it struck.'),
    dueTick: number('When it arrives.'),
  },
  'local',
)
