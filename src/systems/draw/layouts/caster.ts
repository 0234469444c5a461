import { defineLayout } from '../../../gpu/layout'

/** A capsule, a block or an outline that casts shadows. Most are rejected by their position and reach alone. */
export const CASTER = defineLayout(
  'caster',
  {
    position: 3,
    reach: 1, // its bounding radius, seen from above
    shape: 2, // of a capsule, its axis; of a block, its half length, and its first edge's texel times 32 plus their number;
    // of an outline, its card's texel, and that of its plane negated
    tag: 1, // of its own sprite; or NO_SHADOW
    ownerTag: 1, // of its parent's
  },
  { restFrom: 'shape', hasOffset: true },
)

/** The picture of a caster that is an outline. It stands upright on the caster's position. */
export const CARD = defineLayout(
  'card',
  {
    box: 4, // left, bottom, right and top, in metres from there
    origin: 2, // where that position lies in u_outlines, in texels
    density: 1, // texels to a metre
  },
  { hasOffset: true },
)
