import { defineComponent, inner, number, text, whole } from '../ecs/fields'

export const Clock = defineComponent('clock', "A world's settings and counters.", {
  seed: { ...text('Decides every random choice.'), default: 'wetlight' },
  tickRate: whole('Ticks in a second of game time.', { unit: 'Hz', default: 60, min: 10, max: 1000 }),
  pace: number('World seconds to a game second, for the sun, wetting and drying.', {
    default: 1,
    min: 0,
    max: 100_000,
  }),
  tick: inner(number('Ticks done.')),
  worldSeconds: inner(number('World time gone by.', { unit: 's' })),
  lastHandle: inner(whole('The handle of the latest spawn.')),
})
