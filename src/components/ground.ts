import { color, defineComponent, number, size } from '../ecs/fields'
import { PICTURE_FIELDS } from './sprite'

export const Ground = defineComponent('ground', 'The level plane y = 0. Only the entity "ground" has it.', {
  ...PICTURE_FIELDS,
  color: color('Its daylight colour where it has no image.', 0x5c5c60),
  width: size('The image repeats along x after this.', 8),
  length: size('The image covers this much along z, from its top row at `farZ`.', 8),
  farZ: number('Where the image begins. Under the oblique projection, the ground ends here.', {
    unit: 'm',
    min: -10_000,
    max: 10_000,
  }),
})
