// Litter and dust as sprites' records, handed out from far to near so that they take their places among the sprites.
import { mat2, vec3, vec4 } from 'gl-matrix'
import { List } from '../../../ecs/list'
import type { Frame, Picture } from '../../../gpu/images'
import type { Records } from '../../../gpu/records'
import type { Texture } from '../../../gpu/textures'
import { chanceOf } from '../../../math/noise'
import { mix, smoothstep } from '../../../math/scalar'
import { type Rgb, linearFromPacked } from '../../../physics/color'
import type { WindblownState } from '../../../state/features'
import { AIRBORNE } from '../../tick/air-bodies/life'
import { LAYOUT, NO_WATER } from '../constants'
import type { Batches } from '../gather/batches'
import type { LooseQuads } from '../hooks'
import { SPRITE } from '../layouts/sprite'
import type { Scene } from '../scene'
import { PlateLook } from './plates'
import { Pose } from '../gather/pose'

const LEAF_COLORS = [0x8a5a26, 0xa8792e, 0x6e4a26, 0x9c4a20, 0x7c7434]
/** Seen against paths and lawns, and not against the sky, those would be lost. */
const COLORS_FROM_ABOVE = [0xe8a030, 0xf4cc48, 0xd85a28, 0xb83c24, 0xb4d048]
const DUST_COLOR = 0xb8a688
const DUST_OPACITY = 0.13
const DUST_WIDTH = 2.4
const DUST_HEIGHT = 0.6

/** A leaf is this much longer than wide. */
const LEAF_LENGTH = 1.5

/** A view from above is so wide that a leaf of its true size would be one pixel. */
const SIZE_FROM_ABOVE = 3.5

/** A piece comes and goes over this time. */
const FADE_SECONDS = 0.4

const pose = new Pose()
const plate = new PlateLook()
const foot = vec3.create()
const axes = mat2.create()
const uvs = vec4.create()
const tint: Rgb = [0, 0, 0]

/** Those whose names begin with `litter`, or else all of them. */
function framesOf({ frames }: Picture): Frame[] {
  const named = [...frames].filter(([name]) => name.startsWith('litter')).map(([, frame]) => frame)
  return named.length > 0 ? named : [...frames.values()]
}

export class LitterQuads implements LooseQuads {
  private readonly rows = new List<number>()
  private next = 0
  private image: Texture | undefined = undefined
  private picture: Picture | undefined = undefined
  private frames: Frame[] = []

  constructor(private readonly scene: Scene<WindblownState>) {}

  update(): void {
    const { state, device, textures } = this.scene
    const name = state.tables.ground.litterImage[0]
    this.next = 0
    this.rows.clear()
    // A shader that does not know litter yet would draw it as squares.
    const count = device.shows('HAS_WINDBLOWN') ? state.pools.litter.count : 0
    for (let row = 0; row < count; row++) this.rows.push(row)
    this.rows.sort(this.backToFront)
    this.image = name && this.rows.count > 0 ? textures.get(name) : undefined
    const picture = this.image?.picture
    if (picture && picture !== this.picture) this.frames = framesOf(picture)
    this.picture = picture
  }

  get nextZ(): number {
    return this.next < this.rows.count ? this.scene.state.pools.litter.z[this.rows.items[this.next]] : Infinity
  }

  addNext(records: Records, batches: Batches): void {
    const { state, sight } = this.scene
    const { litter } = state.pools
    const row = this.rows.items[this.next++]
    const key = litter.key[row]
    const isDust = litter.isDust[row] === 1
    const image = isDust ? undefined : this.image
    const presence = smoothstep(0, FADE_SECONDS, Math.min(litter.age[row], litter.secondsLeft[row]))
    const groundY = Math.max(state.stage.groundUnder(litter.x[row], litter.y[row]) - sight.baseY, NO_WATER)
    this.pickFrame(image, key)
    this.shape(row, groundY)
    const colors = sight.projection.isTop ? COLORS_FROM_ABOVE : LEAF_COLORS
    const leafColor = image ? 0xffffff : colors[Math.floor(chanceOf(key, 14) * colors.length)]
    linearFromPacked(isDust ? DUST_COLOR : leafColor, tint)

    const at = records.begin(SPRITE)
    const { data } = records
    const field = SPRITE.at
    records.put(at + field.foot, foot)
    records.put(at + field.axes, axes)
    records.put(at + field.uvs, uvs)
    records.put(at + field.color, tint)
    records.put(at + field.soilOrNormal, plate.normal)
    data[at + field.roundness] =
      data[at + field.roughness] =
      data[at + field.lightMask] =
      data[at + field.mirrorMask] =
        1
    data[at + field.groundY] = groundY
    data[at + field.opacity] = presence * (isDust ? DUST_OPACITY : 1)
    data[at + field.darkening] = litter.wetness[row]
    data[at + field.waterline] = NO_WATER
    data[at + field.sortZ] = foot[2]
    data[at + field.blownKind] = isDust ? LAYOUT.BLOWN_DUST : image ? LAYOUT.BLOWN_PLATE : LAYOUT.BLOWN_LEAF
    data[at + field.translucency] = 0.4
    data[at + field.rootOrSeed] = key % 251
    batches.addUnmapped(image)
  }

  private readonly backToFront = (a: number, b: number): number => {
    const { z } = this.scene.state.pools.litter
    return z[a] - z[b] || a - b
  }

  private pickFrame(image: Texture | undefined, key: number): void {
    const { frames } = this
    vec4.set(uvs, 0, 0, 1, 1)
    plate.length = !image ? LEAF_LENGTH : image.height / image.width
    if (!image || frames.length === 0) return
    const { x, y, width, height } = frames[Math.floor(chanceOf(key, 14) * frames.length)]
    vec4.set(uvs, x / image.width, y / image.height, (x + width) / image.width, (y + height) / image.height)
    plate.length = width * height > 0 ? height / width : 1
  }

  private shape(row: number, groundY: number): void {
    const { state, sight } = this.scene
    const { litter } = state.pools
    const back = sight.rewindSeconds
    pose.x = litter.x[row] - litter.velocityX[row] * back - sight.x
    pose.y = litter.y[row] - litter.velocityY[row] * back - sight.baseY
    pose.z = litter.z[row] - litter.velocityZ[row] * back
    pose.rotationDeg = litter.rotationDeg[row] - litter.spinDegPerSecond[row] * back
    if (litter.isDust[row]) {
      const size = mix(0.5, 1, chanceOf(litter.key[row], 15)) + 0.1 * litter.age[row]
      vec3.set(foot, pose.x, Math.max(groundY, pose.y - (size * DUST_HEIGHT) / 2), pose.z)
      vec3.set(plate.normal, 0, 0.6, 0.8)
      return void mat2.set(axes, size * DUST_WIDTH, 0, 0, size * DUST_HEIGHT)
    }
    plate.key = litter.key[row]
    plate.width = litter.width[row] * (sight.projection.isTop ? SIZE_FROM_ABOVE : 1)
    plate.length *= plate.width
    plate.height = litter.mode[row] === AIRBORNE ? Math.max(0, pose.y - groundY) : 0
    plate.shape(sight, pose, foot, axes)
  }
}
