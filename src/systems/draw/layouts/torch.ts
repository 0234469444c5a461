import { defineLayout } from '../../../gpu/layout'

/** A torch's body and its flame. Positions are in metres from the camera. */
export const TORCH = defineLayout(
  'torch',
  {
    origin: 3,
    groundY: 1,
    normal: 3, // along its body
    bodyLength: 1,
    tangent: 3,
    flameHeight: 1,
    lean: 2, // of the flame, along x and z for each metre up
    seed: 1,
    phase: 1,
    rootColor: 3,
    brightness: 1, // of all three colours, pre-exposed
    edgeColor: 3,
    soot: 1,
    coreColor: 3,
    heat: 1,
  },
  { carried: ['seed', 'rootColor', 'edgeColor', 'coreColor'] },
)
