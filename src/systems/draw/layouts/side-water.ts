import { defineLayout } from '../../../gpu/layout'

/** An upright strip of a run's water, in metres from the camera. Pairs are for its two sides. */
export const STRIP = defineLayout(
  'strip',
  {
    span: 2,
    tops: 2, // of the water, waves and all
    floors: 2,
    level: 1, // from which its depth counts
    z: 1,
    extinction: 3,
    flow: 1, // in m/s
    albedo: 3, // of deep water
    ice: 1, // how thick that is drawn
    churn: 2, // from 0 to 1
    rain: 1, // from 0 to 1; below 0 if it reaches its ceiling
    lowest: 1, // its bed, or less far down: no picture is taken from below this
  },
  { carried: ['span', 'floors', 'extinction', 'albedo', 'churn'] },
)

/** Water that drops from a lip or a spring, in metres from the camera. */
export const FALL = defineLayout(
  'fall',
  {
    lip: 2,
    bottom: 1,
    z: 1,
    speed: 1, // to the right, in m/s
    thickness: 1, // over the lip
    reach: 1, // the farthest that it is drawn to the side
    strength: 1, // from 0 to 1
    albedo: 3,
    lands: 1, // 0 if it leaves the map
  },
  { carried: ['lip', 'speed', 'albedo'] },
)
