import { choice, number } from '../ecs/fields'

export const FIRE_SOUNDS = ['none', 'fire', 'roar', 'hiss', 'crackle'] as const
export type FireSound = (typeof FIRE_SOUNDS)[number]

/** What an emitter and a flame have in common. A light on the same entity starts and stops with either. */
export const FIRE_FIELDS = {
  sound: choice('What `wetlight/audio` plays there while it runs.', FIRE_SOUNDS),
  haze: number('How strongly the air above it shimmers while it runs. A campfire is 1.', { min: 0, max: 10 }),
}
