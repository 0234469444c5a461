import { defineComponent, inner, number } from '../ecs/fields'

export const Eye = defineComponent(
  'eye',
  'What the eye has adapted to.',
  {
    adaptedLux: inner(number('The light that looks well exposed.', { unit: 'lx' })),
    glassWetness: inner(number('From 0 to 1.')),
  },
  'local',
)

export const Probe = defineComponent(
  'probe',
  'One of the fixed places in the frame where the eye meters light.',
  { lux: inner(number('Its last reading.', { unit: 'lx' })) },
  'local',
)
