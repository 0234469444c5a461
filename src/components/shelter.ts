import { choice, defineComponent, size } from '../ecs/fields'
import { SUBSTANCE_NAMES } from '../physics/substances'

export const SHELTER_SHAPES = ['flat', 'dome'] as const

export const Shelter = defineComponent('shelter', 'Stops rain. The middle of its rim is on its position.', {
  shape: choice('A rectangle, or a dome over an ellipse.', SHELTER_SHAPES),
  width: size('Along x.', 2),
  length: size('Along z.', 2),
  height: size('How far the top of a dome is above its rim.', 0.25),
  substance: choice('Decides how drops rebound and splash.', SUBSTANCE_NAMES, 'canvas'),
})
