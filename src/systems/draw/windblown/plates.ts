// A plate in the air or on the ground, as the upright quad that looks the same from the eye.
import { type mat2, vec3 } from 'gl-matrix'
import { chanceOf } from '../../../math/noise'
import { RADIANS_PER_DEGREE, clamp, mix } from '../../../math/scalar'
import type { Pose } from '../gather/pose'
import type { Sight } from '../gather/sight'

/** A plate turns about z, which alone would show only its edge. So each leans by its own angle, in radians. */
const LEAST_LEAN = 0.5
const MOST_LEAN = 1.2
const WIDEST_YAW = 1.1

/** It comes level over this last way down. */
const LEVELLING_METERS = 0.3

/** A lying leaf is curled, so even from a low eye this much of its length shows. */
const FLATTEST = 0.35

const chord = vec3.create()
const span = vec3.create()
const turning = { cosLean: 1, sinLean: 0, cosYaw: 1, sinYaw: 0 }

/** About x and then y. gl-matrix's own rotations of a vector allocate. */
function turn(vector: vec3): void {
  const { cosLean, sinLean, cosYaw, sinYaw } = turning
  const z = vector[1] * sinLean + vector[2] * cosLean
  vector[1] = vector[1] * cosLean - vector[2] * sinLean
  vector[2] = z * cosYaw - vector[0] * sinYaw
  vector[0] = z * sinYaw + vector[0] * cosYaw
}

export class PlateLook {
  width = 0
  length = 0
  key = 0
  /** Above what it will land on. */
  height = 0
  /** Of the face that shows. */
  readonly normal = vec3.create()

  /** Sets `normal`, and a quad whose middle is at the pose. */
  shape({ projection }: Sight, pose: Pose, foot: vec3, axes: mat2): void {
    const { key, width, length, normal } = this
    const angle = pose.rotationDeg * RADIANS_PER_DEGREE
    const aloft = clamp(this.height / LEVELLING_METERS, 0, 1)
    const lean = aloft * (mix(LEAST_LEAN, MOST_LEAN, chanceOf(key, 11)) + 0.3 * Math.sin(angle / 2))
    const yaw = WIDEST_YAW * (2 * chanceOf(key, 12) - 1)
    turning.cosLean = Math.cos(lean)
    turning.sinLean = Math.sin(lean)
    turning.cosYaw = Math.cos(yaw)
    turning.sinYaw = Math.sin(yaw)
    vec3.set(chord, Math.cos(angle), Math.sin(angle), 0)
    vec3.set(span, 0, 0, chanceOf(key, 13) < 0.5 ? -1 : 1)
    turn(chord)
    turn(span)

    const spread = Math.max(projection.spreadAt(pose.z), 0.05)
    const slope = (projection.slope - pose.y * projection.convergence) / spread
    const down = mix(Math.max(slope, FLATTEST), slope, aloft)
    axes[0] = width * chord[0]
    axes[1] = width * (chord[1] - down * chord[2])
    axes[2] = length * span[0]
    axes[3] = length * (span[1] - down * span[2])
    // The quad is upright, so the ground would hide its lower half.
    const rise = Math.max(0, (Math.abs(axes[1]) + Math.abs(axes[3])) / 2 - this.height)
    vec3.set(foot, pose.x - axes[2] / 2, pose.y + rise - axes[3] / 2, pose.z)
    vec3.cross(normal, chord, span)
    if (normal[2] + down * normal[1] < 0) vec3.negate(normal, normal)
  }
}
