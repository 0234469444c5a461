import { defineLayout } from '../../../gpu/layout'

/** One picture of a cell, as it is baked into its map's. */
export const TILE = defineLayout(
  'tile',
  {
    bounds: 4, // its least corner and its size, as shares of the picture
    uvs: 4, // its frame: left, top, right, bottom
    color: 3, // in sRGB
    mipmap: 1,
    shape: 3, // what is drawn of it: the bottom, then the top at the left and at the right, as shares of its height
    hasFrame: 1,
    key: 3, // the colour that is clear
    opacity: 1,
    box: 4, // its middle and its size, in cells. A flip makes a side negative
    radians: 1,
  },
  { carried: ['uvs', 'color', 'shape', 'key'] },
)

/** A run of solid cells in a row, in metres from the camera. */
export const ROCK = defineLayout('rock', { span: 2, bottom: 1, z: 1, tops: 2 }, {})

/** A straight piece of a floor or a wall, in metres from the camera. Pairs are for its two ends. */
export const EDGE = defineLayout(
  'edge',
  {
    ends: 4,
    darkening: 2,
    gloss: 2,
    puddle: 2, // from 0 to 1 at its deepest, and below 0 beside it
    snow: 2, // its depth
    inward: 2, // the way into the tile, as long as the tile is thick there
    z: 1,
    rain: 1, // from 0 to 1
    trodden: 2,
    rime: 1,
    icicle: 1, // on an underside, the longest that hangs from it
  },
  { carried: ['ends', 'darkening', 'puddle', 'inward', 'trodden'] },
)

/** Water that a foot has thrown up. */
export const KICK = defineLayout('kick', { foot: 2, heading: 1, strength: 1, age: 1, seed: 1 }, {})

/** A run of cells as light meets them, in shares of the lattice. `value` is a texel of shaders/lib/matter.glsl. */
export const MATTER = defineLayout('matter', { value: 4, span: 2, tops: 2, bottom: 1 }, { carried: ['value'] })
