import type { Rgb } from '../physics/color'

/** What follows from the weather and the sky at this moment. */
export class Air {
  /** The wind 10 m up with its gust, m/s. */
  windX = 0
  windZ = 0
  /** Per metre: haze, mist and rain together. */
  extinction = 0
  evaporationMmPerHour = 0

  /** The unit vector toward the sun. */
  sunX = 0
  sunY = 0
  sunZ = 0
  /** The beam that gets past the cloud, on a surface that faces it. */
  sunLux = 0
  readonly sunColor: Rgb = [0, 0, 0]

  /** All the light but the sun's beam, on level ground. */
  diffuseLux = 0
  /** The same by channel. */
  readonly diffuse: Rgb = [0, 0, 0]
  /** The sky low down and high up, each as the lux that a whole sky like it would give. */
  readonly horizon: Rgb = [0, 0, 0]
  readonly zenith: Rgb = [0, 0, 0]
}
