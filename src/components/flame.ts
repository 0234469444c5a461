import { choice, defineComponent, flag, number, size, stepwise, whole } from '../ecs/fields'
import { FLAME_MATERIALS, type FlameMaterial } from '../physics/flame'
import { FIRE_FIELDS } from './fire'

const FLAME_MATERIAL_NAMES = Object.keys(FLAME_MATERIALS) as (keyof typeof FLAME_MATERIALS)[]
export const FLAME_MATERIAL_LIST: FlameMaterial[] = Object.values(FLAME_MATERIALS)

/** Part way between two frames is no frame, so these do not travel. Turn it by its position's `rotationDeg`. */
function axis(meaning: string, initial: number): ReturnType<typeof number> {
  return stepwise(number(meaning, { default: initial, min: -1, max: 1 }))
}

export const Flame = defineComponent(
  'flame',
  'A torch: a small volume of fire, on a body that stands on its position.',
  {
    material: choice('Decides its colours and its strength.', FLAME_MATERIAL_NAMES),
    heat: number('1 burns as the material does, and 0 is out.', { default: 1, min: 0, max: 3 }),
    size: size('The height of the flame. The body is in proportion.', 0.45),
    seed: whole("Decides how it sways; 0 takes one from the world's seed and its handle."),
    normalX: axis('The way that the body points, of length 1.', 0),
    normalY: axis('See `normalX`.', 1),
    normalZ: axis('See `normalX`.', 0),
    tangentX: axis("Of length 1, at a right angle to the normal. It turns the body's facets.", 1),
    tangentY: axis('See `tangentX`.', 0),
    tangentZ: axis('See `tangentX`.', 0),
    body: flag('Without it, the flame stands on the position itself.', true),
    ...FIRE_FIELDS,
  },
)
