import { defineComponent, size } from '../ecs/fields'

export const Capsule = defineComponent('capsule', 'Casts soft shadows. It stands on its position and turns with it.', {
  height: size('From end to end, round caps included.', 1.7),
  radius: size('Half its thickness.', 0.2),
})
