import { defineComponent, points, size } from '../ecs/fields'
import { convexProblem } from '../math/polygon'

export const Block = defineComponent(
  'block',
  'Casts soft shadows, as a box that stands on its position and turns with it.',
  {
    width: size('Along x.', 1),
    height: size('Along y.', 1),
    length: size('Along z.', 0.5),
    outline: points('A convex polygon of [x, y] from its position, in place of the rectangle.', 16, convexProblem),
  },
)
