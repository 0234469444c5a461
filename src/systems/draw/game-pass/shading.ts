import { vec2, vec3 } from 'gl-matrix'
import type { Texture2D } from 'regl'
import { fail, quote } from '../../../errors'
import type { Pass, Surface } from '../../../gpu/pass'
import { RECORDS_WIDTH, Records } from '../../../gpu/records'
import { wholeStages } from '../../../gpu/stages'
import type { Uniform } from '../../../gpu/uniforms'
import { PLAIN_HEADROOM } from '../constants'
import type { Scene } from '../scene'
import { glslTypeOf, refusalOf } from './check'
import { type CheckedPass, sourceOf } from './source'

const WHOLE = new Float32Array([0, 0, 1, 1])

/** One of a game's passes on the GPU: its program, and the values that it is given. */
export class Shading {
  private readonly origin = vec2.create()
  private readonly scales = vec3.create()
  private readonly uniforms: Record<string, Uniform> = {
    wl_origin: this.origin as Float32Array,
    wl_scales: this.scales as Float32Array,
  }
  private readonly lists: [name: string, records: Records][]
  private readonly pass: Pass

  /** Throws if the shader does not compile. */
  constructor(
    private readonly scene: Scene,
    private readonly given: CheckedPass,
  ) {
    const { device } = scene
    const source = sourceOf(given, RECORDS_WIDTH)
    const log = device.programs.complaintAbout(device.programs.start(wholeStages(source)))
    if (log !== undefined) throw refusalOf(given, log)
    this.pass = device.pass(source, { uniforms: this.uniforms })
    device.backlog.waitFor(this.pass.prepare)
    this.lists = Object.keys(given.lists).map((name) => [name, new Records(device)])
    for (const [name, { texture }] of this.lists) this.uniforms[`wl_list_${name}`] = texture
  }

  /** Calls the game's functions, which may throw. */
  readValues(): void {
    const { uniforms, given } = this
    for (const name in given.uniforms) {
      const source = given.uniforms[name]
      const value = typeof source === 'function' ? source() : source
      if (glslTypeOf(value) !== given.types[name])
        fail(
          'bad-value',
          `${given.name}.uniforms.${name}`,
          `${quote(value)} is not a ${given.types[name]}, as it was at first.`,
        )
      uniforms[name] = typeof value === 'object' ? (value as Float32Array) : Number(value)
    }
    for (const [name, records] of this.lists) {
      const numbers = given.lists[name]()
      if (numbers?.length % 4 !== 0)
        fail('bad-value', `${given.name}.lists.${name}`, 'a list must have four numbers to an item.')
      records.size = 0
      records.put(records.claim((uniforms[`${name}Count`] = numbers.length / 4)), numbers)
      records.upload()
    }
  }

  /** With `isOpaque`, the picture's alpha is not its coverage, and the game is given 1. */
  draw(picture: Texture2D, into: Surface, isOpaque: boolean): void {
    const { device, sight } = this.scene
    const { uniforms } = this
    const { u_window, u_frame, u_projection, u_probedLight, u_probedWetness, u_probedPlace } = device.uniforms
    const isFinished = this.given.after === 'lens'
    const headroom = device.hasFloats ? 1 : PLAIN_HEADROOM
    uniforms.wl_picture = picture
    uniforms.wl_light = u_probedLight
    uniforms.wl_wetness = u_probedWetness
    uniforms.wl_place = u_probedPlace
    uniforms.wl_window = u_window
    uniforms.wl_pictureWindow = isFinished ? WHOLE : u_window
    uniforms.wl_frame = u_frame
    uniforms.wl_projection = u_projection
    vec2.set(this.origin, sight.x, sight.baseY)
    vec3.set(this.scales, isFinished ? 1 : headroom, headroom, Number(isOpaque))
    this.pass(into)
  }

  destroy(): void {
    for (const [, { texture }] of this.lists) texture.destroy()
  }
}
