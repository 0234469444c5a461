import { defineComponent, flag, inner, list, number, share, single, stepwise, text, whole } from '../ecs/fields'
import { EmitterLayer, crowdProblem } from './emitter-layer'
import { EMITTER_PRESETS } from './emitter-presets'
import { FIRE_FIELDS } from './fire'

const MOST_LAYERS = 12
const SECONDS = { unit: 's', min: 0, max: 1e9 }

/** Each emitter owns a block of so many keys. */
export const KEYS_IN_BLOCK = 20

export const Emitter = defineComponent(
  'emitter',
  'Particles that are never stored: each follows from its number and its age.',
  {
    layers: list('Drawn in this order.', EmitterLayer, MOST_LAYERS, crowdProblem),
    on: flag('The switch. Each time that it comes on is an event with a seed of its own.', true),
    once: flag('Removes itself when it has stopped and its last particle has gone. With no `stop`, it only bursts.'),
    age: stepwise(number('Its own clock, which runs from its spawning.', SECONDS)),
    start: stepwise(number('The age at which it starts.', SECONDS)),
    stop: stepwise(number('The age at which it stops; 0 for never.', SECONDS)),
    seed: whole("Decides its particles; 0 takes one from the world's seed and its handle."),
    rate: number("Multiplies every layer's rate but a pilot's.", { default: 1, min: 0, max: 10 }),
    speed: number('Multiplies the speed of launch.', { default: 1, min: 0, max: 100 }),
    size: number("Multiplies the particles' size.", { default: 1, min: 0, max: 100 }),
    opacity: share("Multiplies the particles' cover and glow.", 1),
    lightY: number('A light on the same entity shines from this far above it.', {
      unit: 'm',
      default: 0.3,
      min: -100,
      max: 100,
    }),
    ...FIRE_FIELDS,
    level: stepwise(share('How far its light, its sound and its haze are on. It follows the emitter by itself.', 0)),
    isRunning: inner(flag('It was emitting in the last tick.')),
    block: inner(whole('Which block of keys it owns, counted from 1; 0 before its first tick.')),
    keys: inner(whole('How many of them are in use.', { max: KEYS_IN_BLOCK })),
    windShare: inner(number("The wind where it is, over the weather's.")),
    playing: inner(text('Its layers in the last tick.')),
    former: inner(text('Its layers before those, whose particles live on.')),
    changedAt: inner(number('When the one gave way to the other.', { unit: 's' })),
    life: inner(number('The longest in either.', { unit: 's' })),
  },
  'shared',
  EMITTER_PRESETS,
)

export const EmitterKey = defineComponent(
  'emitterKey',
  'What an emitter was at one moment, for the particles born then. In a block they are oldest first.',
  {
    emitter: whole('Whose it is.'),
    seconds: number('Game time.', { unit: 's' }),
    emitted: number('The integral of its `rate` while it ran.', { unit: 's' }),
    events: number('How often it has started.'),
    x: number('Along the street.', { unit: 'm' }),
    y: number('Up.', { unit: 'm' }),
    z: single('Toward the eye.', { unit: 'm' }),
    rotationDeg: single('Anticlockwise.', { unit: '°' }),
    scale: single('Of its position.'),
    rate: single('See the emitter.'),
    speed: single('See the emitter.'),
    size: single('See the emitter.'),
    opacity: single('See the emitter.'),
    driftX: number('The integral of the wind where it is.', { unit: 'm' }),
    driftZ: number('See `driftX`.', { unit: 'm' }),
  },
)
