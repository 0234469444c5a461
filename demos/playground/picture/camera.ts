// Where the visitor looks. It is no part of the scenario, so it changes neither the text nor the hash.
import type { World } from 'wetlight'
import { Camera as CameraFields } from '../../../src/components/camera'
import { Lens } from '../../../src/inspect/lens'
import type { Point } from '../../../src/math/polygon'
import { clamp } from '../../../src/math/scalar'
import { loopOf, stateOf } from '../../../src/world/surface'
import type { Framing } from '../extras'

const { x: X, y: Y, z: Z, aspect: ASPECT } = CameraFields.fields

/** Of the frame, in metres. */
const HEIGHTS = { least: 0.5, most: 2000 }

export class Camera {
  /** Undefined while the scenario's own camera is in force. */
  framing: Framing | undefined

  constructor(
    private readonly world: World,
    private readonly canvas: HTMLCanvasElement,
  ) {
    // The rain falls round the camera, so a claim must not have it back for even a tick.
    loopOf(world).watchers.add(() => this.aim())
  }

  get lens(): Lens {
    this.aim()
    return new Lens(stateOf(this.world), this.canvas.clientWidth, this.canvas.clientHeight)
  }

  get current(): Framing {
    const { x, y, z, height } = this.framing ?? this.world.camera
    return { x, y, z, height }
  }

  /** It writes the state itself, since a command would take the world off the course that its player knows. */
  aim(): void {
    const state = stateOf(this.world)
    const { camera, view } = state
    const { clientWidth, clientHeight } = this.canvas
    camera.aspect = clamp(clientWidth / clientHeight || 0, camera.aspect, ASPECT.max)
    if (!this.framing) return
    Object.assign(camera, this.framing)
    Object.assign(view.motion, { x: 0, y: 0, z: 0, height: 0 })
    // Before the first tick, this fills the new frame with rain.
    if (state.clock.tick === 0) state.needsRefresh = true
  }

  /** Takes what shows at one pixel to another, and enlarges the picture round it. */
  drag(from: Point, to: Point, zoom = 1): void {
    const { clientWidth, clientHeight } = this.canvas
    const before = this.current
    const height = clamp(before.height / zoom, HEIGHTS.least, HEIGHTS.most)
    const shift = (axis: 0 | 1, size: number): number =>
      ((from[axis] - size / 2) * before.height - (to[axis] - size / 2) * height) / clientHeight
    const x = clamp(before.x + shift(0, clientWidth), X.min, X.max)
    const down = shift(1, clientHeight)
    const isFromAbove = this.world.camera.projection === 'top'
    const along = isFromAbove
      ? { z: clamp(before.z + down, Z.min, Z.max) }
      : { y: clamp(before.y - down, Y.min, Y.max) }
    this.framing = { ...before, x, ...along, height }
  }
}
