import { vec4 } from 'gl-matrix'
import { Records } from '../../../gpu/records'
import type { Scene } from '../scene'

const COPIED = ['z', 'velocityX', 'velocityY', 'velocityZ', 'diameterMm', 'crowd'] as const
const COLUMNS = 3 + COPIED.length

/** Drops and then droplets, field by field as shaders/rain-drops.glsl reads them. Most fields are one block copy. */
export class DropColumns {
  count = 0

  private readonly records: Records
  private readonly layout: Float32Array

  constructor(private readonly scene: Scene) {
    this.records = new Records(scene.device, 'u_drops')
    this.layout = scene.device.vector('u_dropLayout', 4)
  }

  /** No drop is drawn for more than `mostCrowd`, and a flake for `flakeShare` of its own. */
  update(mostCrowd: number, flakeShare: number): void {
    const { state, sight } = this.scene
    const { drop, droplet } = state.pools
    const { records } = this
    this.count = drop.count + droplet.count
    if (this.count === 0) return
    const texels = Math.ceil(this.count / 4)
    const stride = 4 * texels
    // Whole arrays are copied, spare rows too. Each copy overwrites the spare rows of the last.
    records.size = 0
    records.claim(COLUMNS * texels + Math.ceil(Math.max(drop.capacity, droplet.capacity) / 4))
    records.size = COLUMNS * texels

    // After a jump of the camera, the drops come along until the next tick makes new ones. In a level, drips would land in rock.
    const hasJumped = !state.stage.level && Math.abs(state.rainBox.x - state.camera.x) > state.rainBox.halfWidth / 4
    const cameraX = hasJumped ? state.rainBox.x : sight.x
    this.subtract(drop.x, drop.count, cameraX, 0)
    this.subtract(droplet.x, droplet.count, cameraX, drop.count)
    this.subtract(drop.y, drop.count, sight.baseY, stride)
    this.subtract(droplet.y, droplet.count, sight.baseY, stride + drop.count)
    for (let i = 0; i <= COPIED.length; i++) {
      records.data.set(i < COPIED.length ? drop[COPIED[i]] : drop.meltsBelow, (2 + i) * stride)
      records.data.set(i < COPIED.length ? droplet[COPIED[i]] : droplet.secondsLeft, (2 + i) * stride + drop.count)
    }
    records.upload()
    this.scene.device.uniforms.u_flakeShare = flakeShare
    vec4.set(this.layout, texels, drop.count, sight.rewindSeconds, mostCrowd)
  }

  private subtract(column: Float64Array, count: number, origin: number, at: number): void {
    const { data } = this.records
    for (let row = 0; row < count; row++) data[at + row] = column[row] - origin
  }
}
