import { defineComponent, number, single } from '../ecs/fields'

export const Print = defineComponent(
  'print',
  'Where a foot or a wheel has pressed the snow. Rows are oldest first.',
  {
    x: number('Along the street.', { unit: 'm' }),
    y: number('Of the floor, in a tile map.', { unit: 'm' }),
    z: single('Toward the eye.', { unit: 'm' }),
    radius: single('Of what pressed.', { unit: 'm' }),
  },
  'local',
)
