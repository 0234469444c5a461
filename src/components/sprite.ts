import { choice, color, defineComponent, flag, number, share, size, text, whole } from '../ecs/fields'

/** What a sprite and the ground have in common. */
export const PICTURE_FIELDS = {
  image: text('The name given to `renderer.setImage`; empty for a plain colour.'),
  normalImage: text('A normal map laid out like the image: red is right, green is up.'),
}

export const LAYER_KINDS = ['none', 'placed', 'frame'] as const

const SHADOW_KINDS = ['none', 'outline'] as const

export const Sprite = defineComponent('sprite', 'An upright picture that stands on its position (bottom centre).', {
  ...PICTURE_FIELDS,
  emissiveImage: text('A map of what glows, laid out like the image; empty to let the image itself glow.'),
  frame: text('A named frame of the image; empty for all of it.'),
  width: size('Along x.', 1),
  height: size('Along y.', 1),
  color: color('Its daylight colour; multiplies the image.', 0xffffff),
  opacity: share('0 hides it.', 1),
  emissiveNits: number('The luminance of white where it glows. A lit window is about 50.', {
    unit: 'cd/m²',
    min: 0,
    max: 1e7,
  }),
  roundness: share(
    '0 is a flat wall. Toward 1, light from the side and behind wraps round it, as on a body or a tree.',
    0,
  ),
  flipX: flag('Mirrors the picture left to right.'),
  flipY: flag('Mirrors the picture top to bottom.'),
  unlit: flag('Shows its colours as they are, whatever the light. Air still lies before it.'),
  haze: number('The share of it that haze and rain hide, from 0 to 1 whatever its depth. Below 0, its depth decides.', {
    default: -1,
    min: -1,
    max: 1,
  }),
  mirrored: flag('Whether water shows it.', true),
  mirrorY: number('How far above the ground the line is that water mirrors it about.', {
    unit: 'm',
    min: -100_000,
    max: 100_000,
  }),
  mirrorMask: whole('Eight bits. A water mirrors it if its own `mirrorMask` shares one.', { default: 1, max: 255 }),
  reflectance: share('Makes it a pane that mirrors what stands before it. A shop window is about 0.2.', 0),
  lightMask: whole('Eight bits. A light lights it if its `mask` shares one. The sky always does.', {
    default: 1,
    max: 255,
  }),
  depthBias: number('Draws it in the order of a thing this much nearer, while it is lit where it is.', {
    unit: 'm',
    min: -10_000,
    max: 10_000,
  }),
  layer: choice(
    "For a host engine's picture, which the ground never hides: `placed` like any sprite, or filling the `frame`.",
    LAYER_KINDS,
  ),
  order: number('Among sprites at one depth, the higher is in front; then the younger.', { min: -1e6, max: 1e6 }),
  shadow: choice(
    'With `outline`, it casts the shadow of its picture and those of its children, as drawn.',
    SHADOW_KINDS,
  ),
})
