import { choice, defineComponent, number, text, whole } from '../ecs/fields'
import { EASING_NAMES } from '../math/easing'

export const Transition = defineComponent('transition', 'One field on its way to a new value.', {
  target: whole('The entity; 0 for the weather, the sky, the clock or the camera.'),
  part: text('The name of the component.'),
  field: text('The name of the field.'),
  from: number('The stored value it left.'),
  to: number('The stored value it will reach.'),
  ticks: number('How long it takes.'),
  ticksDone: number('How far it has come.'),
  ease: choice('Its pace along the way.', EASING_NAMES),
})

export const LocalTransition = defineComponent('localTransition', Transition.meaning, Transition.fields, 'local')

const { ticks, ticksDone, ease } = Transition.fields

export const Path = defineComponent('path', 'An entity on its way along straight legs.', {
  target: whole('The entity.'),
  points: text('x, y and z of where it set out and of each point after, with commas between.'),
  ticks,
  ticksDone,
  ease,
})

/** What a sudden change leaves behind, and lets die away. */
export const OFFSET_FIELDS = {
  offsetX: number('How far off it began.', { unit: 'm' }),
  offsetY: number('See `offsetX`.', { unit: 'm' }),
  ticksLeft: number('Until nothing is left of the offset.'),
}

export const Slide = defineComponent(
  'slide',
  'An entity that was moved smoothly, and is still drawn short of its place.',
  { target: whole('The entity.'), ...OFFSET_FIELDS, offsetZ: OFFSET_FIELDS.offsetY },
  'local',
)
