import { defineLayout } from '../../../gpu/layout'

/** One straight stretch of a bolt. Its ends are places in the frame. */
export const BOLT = defineLayout('bolt', { ends: 4, strength: 1, z: 1 })
