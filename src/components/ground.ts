import { choice, color, defineComponent, number, size } from '../ecs/fields'
import { Position } from './position'
import { LAYER_KINDS, PICTURE_FIELDS } from './sprite'

export const Ground = defineComponent('ground', 'The level plane y = 0. Only the entity "ground" has it.', {
  ...PICTURE_FIELDS,
  color: color('Its daylight colour where it has no image.', 0x5c5c60),
  width: size('The image repeats along x after this.', 8),
  length: size('The image covers this much along z, from its top row at `farZ`.', 8),
  x: { ...Position.fields.x, meaning: "Where the image's left edge is." },
  layer: choice("For a host engine's picture: `placed` once without repeating, or filling the `frame`.", LAYER_KINDS),
  farZ: number('Where the image begins. Under the oblique projection, the ground ends here.', {
    unit: 'm',
    min: -10_000,
    max: 10_000,
  }),
})
