import { choice, defineComponent, inner, number, share, text } from '../ecs/fields'

export const FOLIAGE_PARTS = ['grass', 'trunk', 'branch', 'leaf'] as const

export const Foliage = defineComponent(
  'foliage',
  "Makes a sprite part of a plant, which sways in the picture about the sprite's foot. Parts carry their children.",
  {
    part: choice('Grass and a trunk bend, a branch swings, and a leaf flutters.', FOLIAGE_PARTS),
    stiffness: number('At 4, it takes twice the wind to move it as far.', { default: 1, min: 0.01, max: 1000 }),
    variety: share("How far the plant's colour may differ from the sprite's. Its lowest part decides.", 0.15),
    rootHeight: number("Up to this far above the ground, it takes the ground's `color`.", {
      unit: 'm',
      default: 0.15,
      min: 0,
      max: 100,
    }),
    translucency: share('How much of the light behind grass or a leaf comes through.', 0.4),
    thicknessImage: text('A map laid out like the image. Where it is white, no light comes through.'),
  },
)

export const Sway = defineComponent(
  'sway',
  'What plants remember of the wind.',
  { gustX: inner(number('The gust that they have had time to answer.', { unit: 'm/s' })) },
  'local',
)
