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

export const CameraTransition = defineComponent('cameraTransition', Transition.meaning, Transition.fields, 'local')
