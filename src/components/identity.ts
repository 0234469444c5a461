import { defineComponent, text, whole } from '../ecs/fields'

export const Identity = defineComponent('identity', 'What every entity has.', {
  name: text('Unique in its world; empty for none.'),
  parent: whole('The handle of the entity that carries this one; 0 for none.'),
})
