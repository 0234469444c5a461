import { mat2, vec3, vec4 } from 'gl-matrix'
import { rowOf } from '../../../ecs/entities'
import { List } from '../../../ecs/list'
import { Records } from '../../../gpu/records'
import { mix } from '../../../math/scalar'
import { type Rgb, linearFromPacked } from '../../../physics/color'
import { SNOW_METERS_PER_MM } from '../../../physics/snow'
import { liesOnGround, standingWaterAt } from '../../../queries/water'
import type { Part } from '../../../state/parts'
import { LAYOUT, NO_WATER } from '../constants'
import type { LooseQuads, SpriteModifier } from '../hooks'
import { SPRITE } from '../layouts/sprite'
import type { Scene } from '../scene'
import { Batches } from './batches'
import { presenceOf } from './dissolve'
import { HeightsInSight } from './heights'
import { LayerRoofs } from './layer-roofs'
import { Quad, SpritePose } from './quad'
import { outlineOf, tagOf } from './tags'
import type { MirrorViews } from './views'
import type { Waters } from './waters'
import { WetLook } from './wet-look'

type Needs = Scene & { views: MirrorViews; waters: Waters }

class Seen extends SpritePose {
  tag = 0
  order = 0
  /** Last of all, the younger is in front. */
  birth = 0
  opacity = 1
  /** The depth that it is drawn in the order of. */
  sortZ = 0
}

function backToFront(a: Seen, b: Seen): number {
  return a.sortZ - b.sortZ || a.order - b.order || a.birth - b.birth
}

const FIELD = SPRITE.at

const quad = new Quad()
const sunken = new Quad()

/** Water runs in threads down what is flat and does not drink it at once. */
const ROUNDEST_WALL = 0.3
const THIRSTIEST_WALL = 0.7

/** In metres, for a cap of snow. */
const SLACK = 0.2

const tint: Rgb = [0, 0, 0]
const look = new WetLook()

/** The sprites in sight, in the order they are drawn. */
export class Sprites {
  /** The depth of the nearest pane in sight. All panes show its mirror picture. */
  paneZ: number | undefined = undefined
  /** Whether any of them glows. */
  hasEmission = false
  /** How many quads lie over a pixel, on average. It is counted only where art is drawn finer than the picture. */
  overlap = 0
  readonly batches: Batches
  readonly records: Records

  private readonly near = new List<Part>()
  private readonly seen = new List<Seen>()
  /** The same objects from far to near. It is kept from draw to draw, so that it is mostly in order already. */
  private readonly sorted = new List<Seen>()
  private readonly roofs: LayerRoofs
  private readonly heights: HeightsInSight

  constructor(private readonly scene: Needs) {
    this.records = new Records(scene.device, 'u_sprites')
    this.heights = new HeightsInSight(scene)
    this.batches = new Batches(scene)
    this.roofs = new LayerRoofs(scene, this.records)
  }

  private get modifier(): SpriteModifier | undefined {
    return this.scene.hooks.spriteModifier[0]
  }

  update(): void {
    this.findSeen()
    this.sort()
    this.records.size = 0
    this.batches.clear()
    this.paneZ = undefined
    this.hasEmission = false
    this.scene.counts.sprites = this.overlap = 0
    const { looseQuads } = this.scene.hooks
    for (let i = 0; i < looseQuads.length; i++) looseQuads[i].update()
    for (let i = 0; i < this.sorted.count; i++) {
      this.addLooseBehind(this.sorted.items[i].sortZ)
      this.add(this.sorted.items[i])
    }
    this.addLooseBehind(Infinity)
    this.roofs.write()
    this.records.upload()
  }

  /** With room above and below for what is drawn short of its place. */
  private findNear(): void {
    const { state, sight } = this.scene
    const { heights } = this
    const { farthestZ, nearestZ, sprites } = state.stage
    const widest = sight.halfWidthAt(farthestZ) + 1
    heights.update(widest)
    const low = sight.baseY + Math.min(heights.lowestAt(farthestZ), heights.lowestAt(nearestZ)) - sight.halfHeight
    const high = sight.baseY + Math.max(heights.highestAt(farthestZ), heights.highestAt(nearestZ)) + sight.halfHeight
    sprites.find(sight.x - widest, sight.x + widest, this.near, low, high)
  }

  private findSeen(): void {
    const { state, sight, style } = this.scene
    const { near, seen, heights } = this
    const hasPanes = state.stage.farthestPane < Infinity
    this.findNear()
    seen.clear()
    for (let i = 0; i < near.count; i++) {
      const { place, handle, minX, maxX, reachY } = near.items[i]
      if (style.hosting?.hidden.has(handle) || style.hosting?.pictures.has(handle)) continue
      const sprite = (seen.items[seen.count] ??= new Seen())
      sight.pose(place, sprite)
      // A pane shows what is before it, even behind the eye, as if it stood as far back.
      const isBehindEye = sight.projection.spreadAt(sprite.z) < LAYOUT.NEAREST_SPREAD
      if (isBehindEye && !hasPanes) continue
      const { z } = sprite
      if (Math.abs(sprite.x) - (maxX - minX) / 2 > sight.halfWidthAt(hasPanes ? -Math.abs(z) : z)) continue
      if (sprite.y + reachY + SLACK < heights.lowestAt(z) || sprite.y - reachY - SLACK > heights.highestAt(z)) continue
      sprite.handle = handle
      sprite.tag = tagOf(outlineOf(state.stage, place)?.handle ?? handle)
      sprite.birth = style.hosting?.sortedAs.get(handle) ?? handle
      sprite.row = rowOf(state.tables.sprite, handle)
      sprite.order = state.tables.sprite.order[sprite.row]
      sprite.sortZ = Math.min(sprite.z + state.tables.sprite.depthBias[sprite.row], Math.max(sprite.z, sight.nearestZ))
      seen.push(sprite)
    }
  }

  private sort(): void {
    const { seen, sorted } = this
    if (sorted.count !== seen.count) {
      sorted.clear()
      for (let i = 0; i < seen.count; i++) sorted.push(seen.items[i])
    }
    sorted.sort(backToFront)
  }

  private addLooseBehind(z: number): void {
    for (let loose; (loose = this.farthestLoose()) && loose.nextZ < z;) loose.addNext(this.records, this.batches)
  }

  private farthestLoose(): LooseQuads | undefined {
    const { looseQuads } = this.scene.hooks
    let farthest = looseQuads[0]
    for (let i = 1; i < looseQuads.length; i++) if (looseQuads[i].nextZ < farthest.nextZ) farthest = looseQuads[i]
    return farthest
  }

  private add(seen: Seen): void {
    const { state, textures, counts } = this.scene
    const { sprite } = state.tables
    const { row } = seen
    const image = quad.findImage(this.scene, row)
    seen.opacity = sprite.opacity[row] * presenceOf(this.scene, row, seen)
    if (!image || seen.opacity === 0) return
    const normals = (sprite.normalImage[row] && textures.get(sprite.normalImage[row])) || textures.flatNormal
    this.modifier?.begin(seen.handle, row, seen)
    const emissive =
      this.modifier?.image || (sprite.emissiveImage[row] && textures.get(sprite.emissiveImage[row])) || textures.white
    counts.sprites++
    this.hasEmission ||= sprite.emissiveNits[row] > 0
    if (sprite.reflectance[row] > 0) this.paneZ = seen.z
    quad.shape(this.scene, seen, image)
    this.modifier?.reshape(row, seen, quad.foot, quad.axes)
    if (this.scene.sight.fineWidth > 0) this.overlap += quad.shareOfFrame(this.scene)
    if (sprite.layer[row] > 0 && this.cutAtGround()) {
      this.write(seen, sunken, true)
      this.batches.add(image, normals, emissive)
    }
    this.write(seen, quad, false)
    this.batches.add(image, normals, emissive)
  }

  /** Moves what a layer shows below its foot into `sunken`, to be drawn over the ground. Returns whether there is any. */
  private cutAtGround(): boolean {
    const { sight } = this.scene
    const { foot, axes, uvs } = quad
    const standsOnGround = !sight.isSide && sight.projection.frameYOfGround(foot[2]) <= sight.horizonY + 1e-6
    if (!standsOnGround || foot[1] >= 0 || axes[2] !== 0 || axes[3] <= 0) return false
    const share = Math.min(0.99999, -foot[1] / axes[3])
    const cutV = mix(uvs[3], uvs[1], share)
    vec3.copy(sunken.foot, foot)
    mat2.set(sunken.axes, axes[0], 0, 0, axes[3] * share)
    vec4.set(sunken.uvs, uvs[0], cutV, uvs[2], uvs[3])
    foot[1] += sunken.axes[3]
    axes[3] *= 1 - share
    uvs[3] = cutV
    return true
  }

  private write(seen: Seen, { foot, axes, uvs }: Quad, isSunken: boolean): void {
    const { state, exposure, style } = this.scene
    const { sprite } = state.tables
    const { records, modifier } = this
    const { row } = seen
    const at = records.begin(SPRITE)
    const { data } = records
    records.put(at + FIELD.foot, foot)
    records.put(at + FIELD.axes, axes)
    records.put(at + FIELD.uvs, uvs)
    data[at + FIELD.groundY] = this.groundYOf(seen)
    data[at + FIELD.sortZ] = seen.sortZ
    data[at + FIELD.tag] = seen.tag
    data[at + FIELD.flags] = (sprite.unlit[row] ? LAYOUT.IS_UNLIT : 0) + (isSunken ? LAYOUT.IS_SUNKEN : 0)

    linearFromPacked(sprite.color[row], tint)
    modifier?.vary(tint)
    records.put(at + FIELD.color, tint)
    data[at + FIELD.opacity] = seen.opacity
    data[at + FIELD.emission] = Math.PI * sprite.emissiveNits[row] * exposure.lamps
    data[at + FIELD.hasEmissiveMap] = sprite.emissiveImage[row] ? 1 : 0
    data[at + FIELD.roundness] = sprite.roundness[row]
    data[at + FIELD.lightMask] = sprite.lightMask[row]
    data[at + FIELD.haze] = sprite.haze[row] < 0 ? 0 : 1 + sprite.haze[row]

    data[at + FIELD.reflectance] = sprite.reflectance[row]
    data[at + FIELD.mirrorMask] = sprite.mirrored[row] && !isSunken ? sprite.mirrorMask[row] : 0
    data[at + FIELD.mirrorY] = sprite.mirrorY[row]
    this.writeWetness(seen, at)
    modifier?.write(records, at)
    const ambient = style.hosting?.actors.get(seen.handle)
    if (!ambient) return
    data[at + FIELD.flags] += LAYOUT.IS_ACTOR
    records.put(at + FIELD.soilOrNormal, ambient)
  }

  private writeWetness(seen: Seen, at: number): void {
    const { state, style } = this.scene
    const { sprite } = state.tables
    const { data } = this.records
    const { row } = seen
    const { darkening, gloss, dryRoughness, porosity, snowMm, rime } = look.read(state, seen.handle)
    data[at + FIELD.darkening] = Math.max(darkening, this.modifier?.darkening ?? 0)
    // Glass and metal shine when dry, unless that is painted in. A film is smoother than what it lies on, but follows its grain.
    data[at + FIELD.gloss] = style.isPainted ? gloss : Math.max(gloss, 1 - dryRoughness)
    data[at + FIELD.roughness] = 0.08 + dryRoughness * mix(0.7, 0.25, gloss)
    const isWall = sprite.roundness[row] < ROUNDEST_WALL && porosity < THIRSTIEST_WALL && sprite.layer[row] === 0
    data[at + FIELD.rivulets] = isWall ? gloss * gloss : 0
    data[at + FIELD.waterline] = this.waterlineOf(seen)
    data[at + FIELD.snowDepth] = snowMm * SNOW_METERS_PER_MM
    data[at + FIELD.rime] = rime
    if (sprite.layer[row] > 0 && darkening + gloss + snowMm > 0) this.roofs.want(at + FIELD.firstRoof, seen.z)
  }

  /** In a level no spray lies, and nothing is mirrored about the ground. */
  private groundYOf({ x, row }: Seen): number {
    const { state, sight } = this.scene
    if (state.stage.level) return NO_WATER
    return state.tables.sprite.layer[row] > 0 ? 0 : state.stage.terrain.heightAt(x + sight.x) - sight.baseY
  }

  /** The level of the water that a sprite stands in, which hides what is below. */
  private waterlineOf({ x, y, z, row }: Seen): number {
    const { state, sight, waters } = this.scene
    if (y + sight.baseY >= waters.highestLevel || state.tables.sprite.layer[row] > 0) return NO_WATER
    const water = standingWaterAt(state, x + sight.x, y + sight.baseY, z, Infinity)
    return water && liesOnGround(water) ? water.level - sight.baseY : NO_WATER
  }
}
