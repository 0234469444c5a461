import { defineLayout } from '../../../gpu/layout'

/** A sprite, or a loose quad such as a leaf. Places are in metres from the camera. */
export const SPRITE = defineLayout(
  'sprite',
  {
    foot: 3, // the middle of its bottom edge
    groundY: 1,
    axes: 4, // its width and its height, as vectors
    uvs: 4, // its part of the image: left, top, right, bottom
    sortZ: 1,
    mirrorMask: 1,
    mirrorY: 1,
    waterline: 1, // the level of any water that it stands in
    snowDepth: 1,
    rime: 1,
    firstRoof: 1, // the texel at which the roofs over a layer begin, or 0
    spare: 1,
    // From here on, fields that a pixel reads together are in pairs.
    color: 3,
    opacity: 1,
    roundness: 1,
    lightMask: 1,
    emission: 1,
    reflectance: 1,
    darkening: 1,
    gloss: 1,
    flags: 1, // IS_UNLIT, IS_SUNKEN and IS_ACTOR
    haze: 1, // 1 more than its own, or 0 to go by depth
    roughness: 1,
    rivulets: 1,
    tag: 1, // by which it knows its own casters
    hasEmissiveMap: 1,
    blownKind: 1, // one of BLOWN_*, or 0
    translucency: 1,
    bend: 1, // how far its tip has gone, in widths
    hasThicknessMap: 1,
    soilOrNormal: 3, // of a plant, the ground's colour; of a plate, its normal; of an actor, its least light
    rootOrSeed: 1, // of a plant, the height of its root; of dust, its seed
  },
  { halved: ['color', 'roundness', 'darkening', 'roughness', 'blownKind', 'soilOrNormal'] },
)

/** What the vertex stage finds out about a sprite. */
export const SHOWN = defineLayout(
  'shown',
  {
    foot: 2,
    mirrorY: 1, // the height that it is mirrored about
    groundY: 1,
    snowDepth: 1, // in metres
    vPerMeter: 1, // along the sprite's up
    waterline: 1,
    firstRoof: 1,
    mipmaps: 3, // of its image, normal map and emissive map; one level serves all its pixels
    rime: 1,
    axes: 4, // its right and up, of length 1
  },
  { isComputed: true, halved: ['mipmaps', 'axes'] },
)
