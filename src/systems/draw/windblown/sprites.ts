// What the wind adds to a sprite's record: a plant's sway and colour, or an air body's turn.
import type { mat2, vec3 } from 'gl-matrix'
import { FOLIAGE_PARTS } from '../../../components/foliage'
import { type Handle, rowOf } from '../../../ecs/entities'
import type { Records } from '../../../gpu/records'
import type { Texture } from '../../../gpu/textures'
import { RADIANS_PER_DEGREE } from '../../../math/scalar'
import { type Rgb, linearFromPacked } from '../../../physics/color'
import type { WindblownState } from '../../../state/features'
import { AIRBORNE } from '../../tick/air-bodies/life'
import { LAYOUT } from '../constants'
import type { SpriteModifier } from '../hooks'
import { SPRITE } from '../layouts/sprite'
import type { Scene } from '../scene'
import { Swayed, swayOf } from './plants'
import { PlateLook } from './plates'
import type { Pose } from '../gather/pose'

const FIELD = SPRITE.at

const swayed = new Swayed()
const plate = new PlateLook()
const soil: Rgb = [0, 0, 0]

export class BlownSprites implements SpriteModifier {
  /** How far water darkens an air body. */
  darkening = 0
  bend = 0
  /** A plant's thickness map. */
  image: Texture | undefined = undefined

  private plantRow = -1
  private bodyRow = -1

  constructor(private readonly scene: Scene<WindblownState>) {}

  /** Moves the pose of a plant's part to where the wind has it. */
  begin(handle: Handle, spriteRow: number, pose: Pose): void {
    const { state, textures } = this.scene
    const { airBody, foliage, sprite } = state.tables
    const canMove = sprite.layer[spriteRow] === 0
    this.bodyRow = canMove && airBody.count > 0 ? rowOf(airBody, handle) : -1
    this.plantRow = canMove && foliage.count > 0 && this.bodyRow < 0 ? rowOf(foliage, handle) : -1
    this.darkening = this.bodyRow < 0 ? 0 : airBody.wetness[this.bodyRow]
    this.image = undefined
    this.bend = 0
    if (this.plantRow < 0) return
    // The thickness map takes the sampler of the emissive one, so a plant that glows by a map does without.
    const glows = sprite.emissiveImage[spriteRow] && sprite.emissiveNits[spriteRow] > 0
    const name = foliage.thicknessImage[this.plantRow]
    if (name && !glows) this.image = textures.get(name)
    swayOf(this.scene, state.stage.placeOf(handle), swayed)
    pose.x += swayed.x
    pose.y += swayed.y
    pose.rotationDeg += swayed.turn / RADIANS_PER_DEGREE
  }

  reshape(spriteRow: number, pose: Pose, foot: vec3, axes: mat2): void {
    const { state, sight } = this.scene
    const { airBody, sprite } = state.tables
    const width = pose.scale * sprite.width[spriteRow] * (sprite.flipX[spriteRow] ? -1 : 1)
    if (this.plantRow >= 0) {
      this.bend = (swayed.bend * swayed.height) / width
      axes[2] *= swayed.upright
      axes[3] *= swayed.upright
    } else if (this.bodyRow >= 0) {
      const height = state.stage.heightOf(pose.x + sight.x, pose.y + sight.baseY)
      plate.key = airBody.entity[this.bodyRow]
      plate.width = width
      plate.length = pose.scale * sprite.height[spriteRow]
      plate.height = airBody.mode[this.bodyRow] === AIRBORNE ? Math.max(0, height) : 0
      plate.shape(sight, pose, foot, axes)
    }
  }

  keeps(handle: Handle): boolean {
    return rowOf(this.scene.state.tables.airBody, handle) >= 0
  }

  vary(tint: Rgb): void {
    for (let i = 0; i < 3 && this.plantRow >= 0; i++) tint[i] *= swayed.tint[i]
  }

  write(records: Records, at: number): void {
    const { airBody, foliage, ground } = this.scene.state.tables
    const { plantRow, bodyRow } = this
    const { data } = records
    if (plantRow >= 0) {
      const part = FOLIAGE_PARTS[foliage.part[plantRow]]
      linearFromPacked(ground.color[0], soil)
      data[at + FIELD.blownKind] = LAYOUT.BLOWN_PLANT
      data[at + FIELD.translucency] = part === 'grass' || part === 'leaf' ? foliage.translucency[plantRow] : 0
      data[at + FIELD.bend] = this.bend
      data[at + FIELD.hasThicknessMap] = this.image ? 1 : 0
      data[at + FIELD.rootOrSeed] = foliage.rootHeight[plantRow]
      records.put(at + FIELD.soilOrNormal, soil)
    } else if (bodyRow >= 0) {
      data[at + FIELD.blownKind] = LAYOUT.BLOWN_PLATE
      data[at + FIELD.translucency] = airBody.translucency[bodyRow]
      records.put(at + FIELD.soilOrNormal, plate.normal)
    }
  }
}
