// A thin plate falling through air (Andersen, Pesavento and Wang 2005). Lengths are in half-widths, speeds in
// `plateSpeed`, and time in the one over the other.
import { clamp } from '../math/scalar'
import { GRAVITY } from './rain'

export const AIR_DENSITY = 1.2

const LONGEST_STEP = 0.1

/** Faster plates need shorter steps: this, times the inertia if under 1, over the speed and the spin. */
const STEP_REACH = 0.45

/** Drag would take any speed or spin beyond these within about a tick, so it is taken at once. */
const FASTEST = 8
const FASTEST_SPIN = 6

/** The plate's inertia over that of the air it moves. It flutters below 1.22, tumbles at 1.4, and rocks from 3. */
export function plateInertia(halfWidth: number, kgPerM2: number): number {
  return clamp((2 * kgPerM2) / (Math.PI * AIR_DENSITY * halfWidth), 0.1, 50)
}

/** In m/s. */
export function plateSpeed(halfWidth: number, inertia: number): number {
  return Math.sqrt(inertia * GRAVITY * halfWidth)
}

export class Plate {
  inertia = 1.5
  /** Through the air: along the plate, and across it. */
  u = 0
  v = 0
  spin = 0
  /** Of its angle. They are stepped with the rest, so that no step needs a sine. */
  cos = 1
  sin = 0
  /** How far the last `fall` moved it through the air, and turned it. */
  x = 0
  y = 0
  turn = 0
}

/** One step of the classic Runge-Kutta method. Its four stages are a loop, which keeps every figure in a register. */
function step(plate: Plate, time: number): void {
  const { inertia } = plate
  const perAlong = 1 / inertia
  const perAcross = 1 / (inertia + 1)
  const perTurn = 4 / (inertia + 0.5)
  const { u: u0, v: v0, spin: spin0, cos: cos0, sin: sin0 } = plate
  let { u, v, spin, cos, sin } = plate
  for (let stage = 0; stage < 4; stage++) {
    const squared = u * u + v * v
    const perSpeed = squared > 0 ? 1 / Math.sqrt(squared) : 0
    const circulation = 2 * spin - (2.4 / Math.PI) * u * v * perSpeed
    const drag = (1.4 * squared - (u * u - v * v)) * perSpeed * (1 / Math.PI)
    const du = ((inertia + 1) * spin * v - circulation * v - sin - drag * u) * perAlong
    const dv = (-inertia * spin * u + circulation * u - cos - drag * v) * perAcross
    const dSpin = (-u * v - (0.2 + 0.2 * Math.abs(spin)) * spin) * perTurn
    const dCos = -sin * spin
    const dSin = cos * spin

    const weight = time * (stage === 0 || stage === 3 ? 1 / 6 : 1 / 3)
    plate.u += weight * du
    plate.v += weight * dv
    plate.spin += weight * dSpin
    plate.cos += weight * dCos
    plate.sin += weight * dSin
    plate.x += weight * (u * cos - v * sin)
    plate.y += weight * (u * sin + v * cos)
    plate.turn += weight * spin

    const ahead = stage === 2 ? time : time / 2
    u = u0 + ahead * du
    v = v0 + ahead * dv
    spin = spin0 + ahead * dSpin
    cos = cos0 + ahead * dCos
    sin = sin0 + ahead * dSin
  }
}

export function fall(plate: Plate, time: number): void {
  const speed = Math.sqrt(plate.u * plate.u + plate.v * plate.v)
  if (speed > FASTEST) {
    plate.u *= FASTEST / speed
    plate.v *= FASTEST / speed
  }
  plate.spin = clamp(plate.spin, -FASTEST_SPIN, FASTEST_SPIN)
  const haste = (Math.min(speed, FASTEST) + Math.abs(plate.spin)) / (STEP_REACH * Math.min(1, plate.inertia))
  const steps = Math.ceil(time * Math.max(1 / LONGEST_STEP, haste))
  plate.x = plate.y = plate.turn = 0
  for (let i = 0; i < steps; i++) step(plate, time / steps)
}
