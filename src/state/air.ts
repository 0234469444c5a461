import type { Rgb } from '../physics/color'

/** A unit vector toward something in the sky. */
export class Bearing {
  x = 0
  y = 0
  z = 0
}

/** What follows from the weather and the sky at this moment. */
export class Air {
  /** The wind 10 m up with its gust, m/s. */
  windX = 0
  windZ = 0
  /** Per metre: haze and mist, and the weather's own rain. */
  haze = 0
  rainExtinction = 0
  /** The share of what reaches the ground that is snow. */
  snowShare = 0
  evaporationMmPerHour = 0

  readonly sun = new Bearing()
  readonly moon = new Bearing()
  /** What casts shadows: the sun, or the moon once the sun has set. */
  beam = this.sun
  /** Through a gap in the clouds, on a surface that faces it. */
  beamLux = 0
  readonly beamColor: Rgb = [0, 0, 0]
  /** How far cloud and mist have turned the sky grey, from 0 to 1. */
  veiled = 0

  /** All the light but the beam, on level ground. */
  diffuseLux = 0
  /** The same by channel. */
  readonly diffuse: Rgb = [0, 0, 0]
  /** The sky low down and high up, each as the lux that a whole sky like it would give. */
  readonly horizon: Rgb = [0, 0, 0]
  readonly zenith: Rgb = [0, 0, 0]

  /** A whole number that stands for the world's seed, to key noises by. */
  key = 0
}
