import { choice, defineComponent, flag, inner, number, whole } from '../ecs/fields'
import { Camera } from './camera'
import { OFFSET_FIELDS } from './transition'

const { x, y, z, height } = Camera.fields
const ZONE = { unit: 'm', min: 0, max: 100_000 }

export const Viewpoint = defineComponent(
  'viewpoint',
  'Where the camera looks while this entity has the claim on it.',
  {
    x: { ...x, meaning: "From the entity to the frame's centre." },
    y: { ...y, meaning: "From the entity to the frame's centre." },
    frameHeight: { ...height, meaning: "Of the frame; 0 keeps the camera's own.", default: 0, min: 0 },
    lensDrops: Camera.fields.lensDrops,
    followSeconds: number('The camera closes about two thirds of a gap in this time; 0 is at once.', {
      unit: 's',
      min: 0,
      max: 1000,
    }),
    deadZoneWidth: number('The entity may stray within a box this wide before the camera follows.', ZONE),
    deadZoneHeight: number('See `deadZoneWidth`. From above, it counts along z too.', ZONE),
    minX: { ...x, meaning: "The frame's centre goes no farther left.", default: x.min },
    maxX: { ...x, meaning: "The frame's centre goes no farther right.", default: x.max },
  },
  'local',
)

/** From the lowest rank to the highest. */
export const CLAIMANTS = ['game', 'tool'] as const

export const Claim = defineComponent(
  'claim',
  "A viewpoint's claim on the camera. Rows are in the order of claiming.",
  {
    target: whole('The entity.'),
    by: choice("Who claims. A tool's claim outranks the game's.", CLAIMANTS),
    smooth: flag('The change is made at once, but the picture takes 0.2 s to catch up.'),
    x: number('The centre of its frame.', { unit: 'm' }),
    y: number('See `x`.', { unit: 'm' }),
    z: number('See `x`. It is 0 unless seen from above.', { unit: 'm' }),
  },
  'local',
)

export const Rig = defineComponent(
  'rig',
  'Carries the camera while there is a claim on it, or the offset of a switch.',
  {
    isDriving: inner(flag('The rig has the camera.')),
    // The frame beneath all claims, under the camera's own names.
    x: inner(x),
    y: inner(y),
    height: inner(height),
    ...OFFSET_FIELDS,
    offsetHeight: OFFSET_FIELDS.offsetY,
    z: inner(z),
    offsetZ: OFFSET_FIELDS.offsetY,
  },
  'local',
)

export const Possession = defineComponent(
  'possession',
  'Which body the input steers.',
  { body: inner(whole('Its handle; 0 for none.')) },
  'local',
)
