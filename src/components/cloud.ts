import { defineComponent, number, size } from '../ecs/fields'
import { Weather } from './weather'

export const Cloud = defineComponent(
  'cloud',
  "Rains on a stretch of the level round its x, on top of the weather's rain.",
  {
    rainMmPerHour: { ...Weather.fields.rainMmPerHour, default: 15 },
    width: number('Between the places where half its rain falls.', { unit: 'm', default: 30, min: 0.1, max: 4000 }),
    edge: { ...size('Its rain dies away over this much.', 4), max: 1000 },
  },
)
