import { choice, color, defineComponent, number, points, share, size, text } from '../ecs/fields'
import { profileProblem } from '../math/polygon'
import { Position } from './position'
import { LAYER_KINDS, PICTURE_FIELDS } from './sprite'

export const Ground = defineComponent(
  'ground',
  'The plane y = 0, unless it has a profile. Only the entity "ground" has it.',
  {
    ...PICTURE_FIELDS,
    color: color('Its daylight colour where it has no image.', 0x5c5c60),
    width: size('The image repeats along x after this.', 8),
    length: size('The image covers this much along z, from its top row at `farZ`.', 8),
    profile: points(
      'Its height along x, as [x, y] from left to right. It is level past the ends.',
      20_000,
      profileProblem,
    ),
    hollows: share('How much of it puddles cover when its hollows are full; of flat roofs too.', 0.15),
    x: { ...Position.fields.x, meaning: "Where the image's left edge is." },
    layer: choice("For a host engine's picture: `placed` once without repeating, or filling the `frame`.", LAYER_KINDS),
    farZ: number('Where the image begins. Under the oblique projection, the ground ends here.', {
      unit: 'm',
      min: -10_000,
      max: 10_000,
    }),
    litter: number('Scales how much litter and dust a strong wind raises from it.', { default: 1, min: 0, max: 20 }),
    litterImage: text('The image whose frames the litter is drawn with; empty for plain leaves.'),
  },
)
