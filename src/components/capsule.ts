import { defineComponent, inner, number, size, whole } from '../ecs/fields'

export const Capsule = defineComponent('capsule', 'Casts soft shadows. It stands on its position and turns with it.', {
  height: size('From end to end, round caps included.', 1.7),
  radius: size('Half its thickness.', 0.2),
  wading: inner(whole('In a level that has water: 1 while its foot is out of it, and 2 while that is in.')),
  footX: inner(number('Where that foot was in the last tick.', { unit: 'm' })),
  footY: inner(number('See `footX`.', { unit: 'm' })),
})
