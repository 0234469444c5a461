import type { Entity, EntityValues, World } from 'wetlight'
import type { Knob } from './knobs'

type ComponentName = Exclude<keyof EntityValues, 'name' | 'parent'>

/** The half of a knob that reads and writes one number of one entity. */
export function fieldKnob<Name extends ComponentName>(
  world: World,
  entity: Entity,
  component: Name,
  field: keyof NonNullable<EntityValues[Name]>,
): Pick<Knob, 'get' | 'set'> {
  return {
    get: () => Number(Reflect.get(world.get(entity)[component] ?? {}, field)),
    set: (value) => world.set(entity, { [component]: { [field]: value } }),
  }
}
