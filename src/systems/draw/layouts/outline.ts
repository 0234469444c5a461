import { defineLayout } from '../../../gpu/layout'

/** A sprite as it is drawn into the atlas of outlines. */
export const PIECE = defineLayout(
  'piece',
  {
    foot: 2, // in metres from its card's position, until the card has a place; then in shares of the atlas
    bend: 1,
    opacity: 1,
    axes: 4, // its width and its height
    uvs: 4,
  },
  { carried: ['bend', 'uvs'] },
)
