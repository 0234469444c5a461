import type { Device } from '../../gpu/device'
import type { Pass } from '../../gpu/pass'
import { Records } from '../../gpu/records'
import { Target } from '../../gpu/target'
import { clamp } from '../../math/scalar'
import { windShare } from '../../queries/air'
import { gustAt } from '../../queries/wind'
import refractionShader from '../../shaders/refraction.glsl'
import { REFRACTOR } from './layouts/refractor'
import type { Scene } from './scene'

/** How far, in metres, a campfire's air shifts what is behind it. Real air shifts it by less than a pixel. */
const HAZE_SHIFT = 0.035

/** Hot air rises at this many m/s, so a wind as fast leans it by 45°. A gale lays it no flatter than this tangent. */
const RISE_SPEED = 2
const FLATTEST_LEAN = 2

/** Pixels of the picture, along each axis, to one of the shifts. */
const SHIFT_STEP = 2

/** What only a world with hot air pays for. */
class Parts {
  readonly records: Records
  readonly shifts: Target
  readonly bent: Target
  readonly sum: Pass
  readonly bend: Pass
  readonly putBack: Pass

  constructor(device: Device) {
    this.records = new Records(device, 'u_refractors')
    this.shifts = new Target(device, ['u_shifts'])
    this.bent = new Target(device, ['u_bent'])
    this.sum = device.pass(refractionShader, { blend: 'add' })
    this.bend = device.pass(refractionShader, { variant: 'BEND' })
    this.putBack = device.pass(refractionShader, { variant: 'BACK', depth: 'test' })
  }
}

/** Bends the picture behind hot air and shock waves. They are added anew in each draw, placed like a `Pose`. */
class Refraction {
  private parts: Parts | undefined

  constructor(private readonly scene: Scene) {
    scene.hooks.refract.push(() => this.draw())
  }

  /** Makes its passes, so that they can be compiled ahead. */
  prepare(): Parts {
    return (this.parts ??= new Parts(this.scene.device))
  }

  /** A column of rising air that stands on a point and leans with the wind. A campfire's has a strength of 1. */
  addHaze(x: number, y: number, z: number, width: number, height: number, strength: number): void {
    if (strength === 0) return
    const { state, sight } = this.scene
    const share = windShare(state, x + sight.x, y + sight.baseY + height / 2, z) * gustAt(state, x + sight.x)
    const lean = clamp((share * state.air.windX) / RISE_SPEED, -FLATTEST_LEAN, FLATTEST_LEAN)
    const halfY = height / 2 / Math.sqrt(1 + lean * lean)
    this.add(x + lean * halfY, y + halfY, z, width / 2, halfY, HAZE_SHIFT * strength, 0, lean * halfY)
  }

  /** A shell of compressed air round a point, which shifts the picture by up to `shift` metres. */
  addWave(x: number, y: number, z: number, radius: number, thickness: number, shift: number): void {
    this.add(x, y, z, radius, radius, shift, Math.min(1, thickness / radius), 0)
  }

  private draw(): void {
    const { parts } = this
    if (!parts || parts.records.size === 0) return
    const { sight, picture, tier } = this.scene
    const { records, shifts, bent } = parts
    const count = records.size / REFRACTOR.texels
    records.upload()
    records.size = 0
    const step = tier.capped(SHIFT_STEP)
    shifts.resize(Math.ceil(sight.width / step), Math.ceil(sight.height / step))
    bent.resize(sight.width, sight.height)
    shifts.clear()
    parts.sum(shifts, count)
    parts.bend(bent, count)
    parts.putBack(picture, count)
  }

  private add(
    x: number,
    y: number,
    z: number,
    halfX: number,
    halfY: number,
    shift: number,
    shell: number,
    skew: number,
  ): void {
    const { sight } = this.scene
    const isInSight = z < sight.nearestZ && Math.abs(x) - halfX - Math.abs(skew) < sight.halfWidthAt(z)
    if (!isInSight || !(shift * halfX * halfY > 0)) return
    const { records } = this.prepare()
    const at = records.begin(REFRACTOR)
    records.put3(at + REFRACTOR.at.center, x, y, z)
    records.put2(at + REFRACTOR.at.halfSize, halfX, halfY)
    records.data[at + REFRACTOR.at.skew] = skew
    records.data[at + REFRACTOR.at.shift] = shift
    records.data[at + REFRACTOR.at.shell] = shell
  }
}

const byDevice = new WeakMap<Device, Refraction>()

/** Flames, emitters and effects bend the picture together. The first of them to ask makes what they share. */
export function refractionOf(scene: Scene): Refraction {
  if (!byDevice.has(scene.device)) byDevice.set(scene.device, new Refraction(scene))
  return byDevice.get(scene.device) as Refraction
}
