import { defineComponent, number } from '../ecs/fields'
import { Position } from './position'

export const Disturbance = defineComponent(
  'disturbance',
  'A push on whatever water lies at a place. It makes waves, and changes no hash.',
  {
    x: Position.fields.x,
    z: Position.fields.z,
    radius: number('Of what pushes.', { unit: 'm', default: 0.1, min: 0.001, max: 10 }),
    depthMm: number('How far it pushes the surface in. A large drop is 10.', {
      unit: 'mm',
      default: 25,
      min: 0,
      max: 500,
    }),
  },
  'local',
)
