import { List } from '../../../ecs/list'
import { Records } from '../../../gpu/records'
import { length3 } from '../../../math/scalar'
import { blockDistance, capsuleDistance } from '../../../physics/shadow'
import { StageBlock, StageCapsule, type StageLight } from '../../../state/parts'
import type { Place } from '../../../state/stage'
import { LAYOUT } from '../constants'
import { CARD, CASTER } from '../layouts/caster'
import { LONGEST_SHADOW, type Outlines } from '../outlines'
import { Card } from '../outlines/cards'
import { weightFrom, writePlane } from '../outlines/stance'
import type { Scene } from '../scene'
import { Pose } from './pose'
import { outlineOf, tagOf } from './tags'

/** A tile of the light buffer has a bit for each of a light's casters, so a light keeps only its nearest. */
const MOST_CASTERS = 96

/** From the side, a card shades at any depth. */
const ANY_DEPTH = 1e4

type Solid = StageCapsule | StageBlock
type Caster = Solid | Card

class Chosen {
  caster!: Caster
  distance = 0
  /** Of a card: from which side it is lit, and the way to the light. */
  side = 1
  readonly toLight = { x: 0, y: 0, z: 1 }
}

function nearestFirst(a: Chosen, b: Chosen): number {
  return a.distance - b.distance || a.caster.handle - b.caster.handle
}

const pose = new Pose()

/** For each light in turn, what can shade it. */
export class Casters {
  readonly records: Records
  /** Of the last run that was written: its first texel, and what it holds. Outlines count as blocks. */
  first = 0
  capsules = 0
  blocks = 0

  private readonly nearCapsules = new List<StageCapsule>()
  private readonly nearBlocks = new List<StageBlock>()
  private readonly chosen = new List<Chosen>()

  constructor(private readonly scene: Scene & { outlines: Outlines }) {
    this.records = new Records(scene.device, 'u_casters')
  }

  /** Starts a draw with the cards, which all lights share. */
  begin(): void {
    const { records } = this
    const { outlines } = this.scene
    records.size = 0
    for (let i = 0; i < outlines.cards.count; i++) {
      const card = outlines.cards.items[i]
      card.texel = records.size
      const at = records.begin(CARD)
      records.put(at + CARD.at.box, card.box)
      records.put2(at + CARD.at.origin, card.originX, card.originY)
      records.data[at + CARD.at.density] = card.density
    }
  }

  addForLamp({ x, y, z, range, minX, maxX }: StageLight): void {
    const reach = Math.max(range, (maxX - minX) / 2)
    this.find(minX, maxX, y - reach, y + reach)
    for (let i = 0; i < this.nearCapsules.count; i++) {
      const distance = capsuleDistance(this.nearCapsules.items[i], x, y, z)
      if (distance > 0 && distance < reach) this.choose(this.nearCapsules.items[i], distance)
    }
    for (let i = 0; i < this.nearBlocks.count; i++) {
      const distance = blockDistance(this.nearBlocks.items[i], x, y, z)
      if (distance > 0 && distance < reach) this.choose(this.nearBlocks.items[i], distance)
    }
    const { outlines, sight } = this.scene
    for (let i = 0; i < outlines.cards.count; i++) {
      const card = outlines.cards.items[i]
      const aside = Math.abs(x - sight.x - card.x) - card.reach
      if (aside >= reach) continue
      const up = y - sight.baseY - card.y
      const distance = length3(
        Math.max(aside, 0),
        Math.max(card.box[1] - up, up - card.box[3], 0),
        card.turn > 0 ? Math.max(Math.abs(z - card.z) - card.reach, 0) : z - card.z,
      )
      if (distance < reach) this.chooseCard(card, distance, x - sight.x - card.x, up, z - card.z)
    }
    this.write(MOST_CASTERS)
  }

  /** For light from far away, by the way to its source. */
  addForDistant(x: number, y: number, z: number): void {
    const runPerRise = x / Math.max(y, 0.01)
    const { sight } = this.scene
    const shadow = Math.max(-LONGEST_SHADOW, Math.min(LONGEST_SHADOW, 12 * runPerRise))
    const reach = 2 * sight.halfWidth
    this.find(sight.x - reach + Math.min(0, shadow), sight.x + reach + Math.max(0, shadow))
    for (let i = 0; i < this.nearCapsules.count; i++) this.chooseByX(this.nearCapsules.items[i])
    for (let i = 0; i < this.nearBlocks.count; i++) this.chooseByX(this.nearBlocks.items[i])
    const { cards } = this.scene.outlines
    for (let i = 0; i < cards.count; i++) this.chooseCard(cards.items[i], Math.abs(cards.items[i].x), x, y, z)
    this.write(MOST_CASTERS)
  }

  /** Those in sight that come near the ground. */
  addContacts(): void {
    const { sight, state } = this.scene
    const { terrain } = state.stage
    this.find(sight.x - 2 * sight.halfWidth, sight.x + 2 * sight.halfWidth)
    for (let i = 0; i < this.nearCapsules.count; i++) {
      const { place, x, y, axisY, radius } = this.nearCapsules.items[i]
      if (this.isInOutline(place)) continue
      if (y + Math.min(0, axisY) - radius < terrain.heightAt(x) + LAYOUT.CONTACT_REACH)
        this.chooseByX(this.nearCapsules.items[i])
    }
    for (let i = 0; i < this.nearBlocks.count; i++) {
      const block = this.nearBlocks.items[i]
      if (block.y - block.radius < terrain.heightAt(block.x) + LAYOUT.CONTACT_REACH) this.chooseByX(block)
    }
    const { cards } = this.scene.outlines
    for (let i = 0; i < cards.count; i++) {
      const card = cards.items[i]
      if (sight.baseY + card.y + card.box[1] < terrain.heightAt(sight.x + card.x) + LAYOUT.CONTACT_REACH)
        this.choose(card, 0)
    }
    this.write(Infinity)
  }

  private isInOutline(place: Place): boolean {
    const { stage } = this.scene.state
    const layer = this.scene.style.hosting?.casterOwners.get(place.handle)
    return layer === undefined ? !!outlineOf(stage, place) : stage.outlines.byHandle.has(layer)
  }

  private find(minX: number, maxX: number, minY?: number, maxY?: number): void {
    const { stage } = this.scene.state
    stage.capsules.find(minX, maxX, this.nearCapsules, minY, maxY)
    stage.blocks.find(minX, maxX, this.nearBlocks)
    this.chosen.clear()
    if (!stage.outlines.isEmpty && !this.scene.device.shows('HAS_SHAFTS')) this.dropOutlined()
  }

  /** Capsules whose shadow an outline casts only cut shafts, so in clear air every pixel would test them in vain. */
  private dropOutlined(): void {
    const { nearCapsules } = this
    const { items, count } = nearCapsules
    nearCapsules.clear()
    for (let i = 0; i < count; i++) if (!this.isInOutline(items[i].place)) nearCapsules.push(items[i])
  }

  private chooseByX(caster: Solid): void {
    const { sight } = this.scene
    if (!sight.isFarAlongZ(caster.z, LONGEST_SHADOW)) this.choose(caster, Math.abs(caster.x - sight.x))
  }

  /** Once, or twice while the light passes its side. From the side a card is never turned. */
  private chooseCard(card: Card, distance: number, x: number, y: number, z: number): void {
    const { isSide } = this.scene.sight
    for (let side = 1; side >= -1; side -= 2) {
      const chosen = this.choose(card, distance)
      chosen.side = side
      chosen.toLight.x = isSide ? 0 : x
      chosen.toLight.y = isSide ? 0 : y
      chosen.toLight.z = isSide ? 1 : z
      if (weightFrom(chosen.toLight, side) === 0) this.chosen.count--
    }
  }

  private choose(caster: Caster, distance: number): Chosen {
    const chosen = this.chosen.items[this.chosen.count] ?? new Chosen()
    chosen.caster = caster
    chosen.distance = distance
    this.chosen.push(chosen)
    return chosen
  }

  /** The capsules, then the outlines and the blocks, then their planes and edges. */
  private write(most: number): void {
    const { chosen, records } = this
    if (chosen.count > most) {
      chosen.sort(nearestFirst)
      this.scene.counts.shadowsOverLimit += chosen.count - most
      chosen.count = most
    }
    this.first = records.size
    for (let i = 0; i < chosen.count; i++) {
      const { caster } = chosen.items[i]
      if (caster instanceof StageCapsule)
        this.writeHead(caster, caster.radius + Math.abs(caster.axisX), caster.axisX, caster.axisY)
    }
    this.capsules = (records.size - this.first) / CASTER.texels
    this.blocks = chosen.count - this.capsules
    if (this.blocks > 0) this.writeBlocks()
  }

  private writeBlocks(): void {
    const { chosen, records } = this
    let firstEdge = this.first + CASTER.texels * chosen.count
    for (let i = 0; i < chosen.count; i++) {
      const { caster } = chosen.items[i]
      if (caster instanceof Card) this.writeOutline(caster, firstEdge++)
      if (!(caster instanceof StageBlock)) continue
      const { edges, halfLength } = caster
      let halfWidth = 0
      for (let at = 0; at < edges.length; at += 4) halfWidth = Math.max(halfWidth, Math.abs(edges[at]))
      this.writeHead(
        caster,
        Math.sqrt(halfWidth * halfWidth + halfLength * halfLength),
        halfLength,
        firstEdge * 32 + edges.length / 4,
      )
      firstEdge += edges.length / 4
    }
    for (let i = 0; i < chosen.count; i++) {
      const { caster, toLight, side } = chosen.items[i]
      if (caster instanceof Card) {
        const plane = records.claim(1)
        writePlane(caster, toLight, side, records.data, plane)
      }
      if (!(caster instanceof StageBlock)) continue
      const at = records.claim(caster.edges.length / 4)
      records.data.set(caster.edges, at)
    }
  }

  private writeOutline({ handle, x, y, z, reach, texel }: Card, plane: number): void {
    const { records } = this
    const at = records.claim(CASTER.texels)
    records.put3(at + CASTER.at.position, x, y, z)
    records.data[at + CASTER.at.reach] = this.scene.sight.isSide ? ANY_DEPTH : reach
    records.put2(at + CASTER.at.shape, texel, -plane)
    records.data[at + CASTER.at.tag] = records.data[at + CASTER.at.ownerTag] = tagOf(handle)
  }

  private writeHead({ place, x, y }: Solid, reach: number, shapeX: number, shapeY: number): void {
    this.scene.sight.pose(place, pose)
    const { records } = this
    const at = records.claim(CASTER.texels)
    records.put3(at + CASTER.at.position, pose.x + x - place.x, pose.y + y - place.y, pose.z)
    records.data[at + CASTER.at.reach] = reach
    records.put2(at + CASTER.at.shape, shapeX, shapeY)
    const owner = this.scene.style.hosting?.casterOwners.get(place.handle) ?? (place.parent ?? place).handle
    records.data[at + CASTER.at.tag] = this.isInOutline(place) ? LAYOUT.NO_SHADOW : tagOf(place.handle)
    records.data[at + CASTER.at.ownerTag] = tagOf(owner)
  }
}
