import { defineComponent, number } from '../ecs/fields'

const FARTHEST = 1e9

export const Position = defineComponent('position', 'Where an entity is, relative to its parent if it has one.', {
  x: number('Along the street.', { unit: 'm', min: -FARTHEST, max: FARTHEST }),
  y: number('Up from the ground.', { unit: 'm', min: -FARTHEST, max: FARTHEST }),
  z: number('Toward the eye. House fronts stand at 0.', { unit: 'm', min: -10_000, max: 10_000 }),
  scale: number('Multiplies its sizes, and the sizes and offsets of its children.', {
    default: 1,
    min: 0.001,
    max: 1000,
  }),
  rotationDeg: number('Anticlockwise, in the plane of the screen.', { unit: '°', min: -1e9, max: 1e9 }),
})
