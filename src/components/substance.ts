import { defineComponent, number, share, text } from '../ecs/fields'

const FRICTION = { min: 0, max: 10 }

export const OwnSubstance = defineComponent(
  'substance',
  "A substance of your own, in place of the one that this entity's wettable or shelter names.",
  {
    name: { ...text('What `loudnessAt` calls it.'), default: 'own' },
    porosity: share('0 only gains gloss when wet; more also darkens.', 0.5),
    holdsMm: number('The film it holds before water runs off. Its pores hold this times its porosity.', {
      unit: 'mm',
      default: 1.5,
      min: 0.01,
      max: 1000,
    }),
    soaksMmPerHour: number('How fast the film sinks into the pores.', {
      unit: 'mm/h',
      default: 1,
      min: 0,
      max: 10_000,
    }),
    roughness: share('When dry: 0 is a mirror, 1 is matt.', 0.7),
    restitution: share('The share of its speed into the surface that a drop rebounds with.', 0.12),
    slip: share('The share of its speed along the surface that a drop keeps.', 0.6),
    splashK: number('A drop splashes above this splash number. A 2 mm drop lands with 370.', { default: 57.7, min: 0 }),
    loudness: share('How loud rain is on it. Sheet metal is 1.', 0.35),
    dryFriction: number('Under a rubber sole.', { ...FRICTION, default: 0.85 }),
    wetFriction: number('The same under a film.', { ...FRICTION, default: 0.6 }),
  },
)
