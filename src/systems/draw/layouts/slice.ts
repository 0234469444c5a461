import { defineLayout } from '../../../gpu/layout'

/** Where a slice of the light volume is read, in metres from the camera. */
export const SLICE = defineLayout('slice', {
  left: 1, // of the box round its sprites
  right: 1,
  top: 1,
  allBelow: 1, // below this height, it is read at every x
  isRead: 1,
})
