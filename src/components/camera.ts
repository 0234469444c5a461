import { choice, defineComponent, multiplier, number, share } from '../ecs/fields'
import { Position } from './position'

export const PROJECTIONS = ['perspective', 'oblique', 'side', 'top'] as const

export function isFromAbove({ projection }: { projection: number }): boolean {
  return PROJECTIONS[projection] === 'top'
}

export const Camera = defineComponent(
  'camera',
  'Frames a rectangle of the plane z = 0. It never turns.',
  {
    x: { ...Position.fields.x, meaning: 'The centre of the frame.' },
    y: { ...Position.fields.y, meaning: 'The centre of the frame. It shifts the frame, not the eye.', default: 2 },
    height: number('Of the frame.', { unit: 'm', default: 10, min: 0.1, max: 10_000 }),
    aspect: number('The widest picture to rain on, as width over height.', { default: 21 / 9, min: 0.1, max: 10 }),
    projection: choice(
      'Perspective gives parallax. Oblique puts a point at (x, y - slope z), side at (x, y), and top at (x, y - z).',
      PROJECTIONS,
    ),
    distance: number('From the eye to z = 0. When oblique, the air begins there; from above, it is as deep.', {
      unit: 'm',
      default: 12,
      min: 1,
      max: 1000,
    }),
    eyeHeight: number('Above the ground, in perspective.', { unit: 'm', default: 3, min: 0.1, max: 1000 }),
    slope: number('How far down the screen a metre of z goes, when oblique.', { default: 0.35, min: 0.01, max: 4 }),
    exposureLux: number('Fixes the light that the eye is adapted to; 0 lets it adapt.', {
      unit: 'lx',
      min: 0,
      max: 1e6,
    }),
    exposureBias: number('Brightens or darkens the picture.', { unit: 'stops', min: -16, max: 16 }),
    darkestLux: number('The eye adapts to nothing darker, so night stays night. Stars want about 0.02.', {
      unit: 'lx',
      default: 15,
      min: 0.0001,
      max: 1e6,
    }),
    glow: multiplier("Scales every lamp's glow in the air."),
    bulb: multiplier('Scales every source as it is seen and mirrored.'),
    aperture: number('Blurs rain off the focused depth. 0 is sharp.', { unit: 'm', default: 0.008, min: 0, max: 10 }),
    lensDrops: share('How readily rain lands on the glass.', 0),
    focusZ: { ...Position.fields.z, meaning: 'The depth at which rain is sharp.', default: 2 },
    z: { ...Position.fields.z, meaning: 'From above, the point (x, y, z) is in the centre of the frame.' },
  },
  'local',
)
