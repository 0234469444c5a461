import { defineLayout } from '../../../gpu/layout'

/** A level top or an upright front of a top map, in metres from the camera. */
export const FACE = defineLayout(
  'top',
  {
    upper: 2, // y and z of its edge that is higher in the frame
    lower: 2,
    span: 2, // along x
    footZ: 1, // of the thing that it is a part of
    order: 1, // among floors at one height
    isFront: 1,
    isMirrored: 1,
    water: 1, // above 0 for a pond, and below 0 for leaves
    cell: 1, // a cell's side
    open: 4, // gloss, darkening, the share in puddles, and the share under snow
    covered: 4, // the same under a roof
    artRect: 4, // these two as in shaders/lib/map-art.glsl
    artUvs: 4,
  },
  { carried: ['upper', 'span', 'isFront', 'open', 'covered', 'artRect', 'artUvs'] },
)

/** A wall, a roof or an upright outline, as the plan gets it. */
export const BLOCK = defineLayout(
  'block',
  {
    bounds: 4, // the least x and z, and the greatest
    heights: 2, // of its underside and its top
    cover: 2, // how high it stops the rain, and the same if it is unseen
    isOutline: 1,
    shownAt: 1, // the height at which its map's picture has it; PLAN_CEILING if it is unseen
    stopsLight: 1,
    isOnItsArt: 1, // its picture has its foot too, so that what stands on the ground is never outside that
    artRect: 4,
    artUvs: 4,
  },
  { carried: ['bounds', 'heights', 'isOutline', 'artRect', 'artUvs'] },
)

/** A ring in water, or with an `age` below 0 a pair of footprints. That age runs from 0 to 1. */
export const MARK = defineLayout('mark', { frame: 2, radius: 1, age: 1 }, { carried: ['frame'] })
