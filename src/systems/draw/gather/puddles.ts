import { type Handle, rowOf } from '../../../ecs/entities'
import { List } from '../../../ecs/list'
import { Records } from '../../../gpu/records'
import { puddleSpread } from '../../../physics/water'
import type { StageWater } from '../../../state/stage'
import type { Scene } from '../scene'
import { Pose } from './sight'

/** Each puddle in sight borrows a field of this many cells from one atlas. */
export const FIELD_WIDTH = 256
export const FIELD_HEIGHT = 128
export const FIELDS_ACROSS = 4
const MOST_FIELDS = 64

/** A puddle too large for its field at this size of cell gets coarser cells. */
export const FINEST_CELL = 0.02
const FIELD_BORDER = 4

/** A puddle gets its field this far outside the frame, so that it comes into sight with its rings. */
const MARGIN = 2

class Field {
  owner: Handle = 0
  /** The owner's place among this draw's puddles; -1 if it is not one of them. */
  index = -1
  holdsWaves = false
}

const pose = new Pose()

/** The puddles in sight: first those that have a wave field, then any left over. */
export class Puddles {
  count = 0
  withFields = 0
  readonly fields: Field[] = []

  private readonly records: Records
  private readonly near = new List<StageWater>()
  private readonly seen = new List<StageWater>()
  private readonly fieldByOwner = new Map<Handle, number>()

  constructor(private readonly scene: Scene) {
    this.records = new Records(scene.device, 'u_puddles')
  }

  /** A puddle's place in the records if it has a field, or -1. */
  indexOf(handle: Handle): number {
    const field = this.fieldByOwner.get(handle)
    return field === undefined ? -1 : this.fields[field].index
  }

  update(): void {
    this.findSeen()
    this.freeFields()
    this.withFields = 0
    for (let i = 0; i < this.seen.count; i++) {
      const field = this.fieldFor(this.seen.items[i].handle)
      if (field) field.index = this.withFields++
    }
    this.count = this.seen.count
    this.scene.counts.puddlesOverLimit = this.count - this.withFields
  }

  /** The wave step calls this, since it knows which fields hold waves. */
  upload(): void {
    const { records, seen } = this
    records.size = 0
    for (let i = 0; i < seen.count; i++) if (this.indexOf(seen.items[i].handle) >= 0) this.write(seen.items[i])
    for (let i = 0; i < seen.count; i++) if (this.indexOf(seen.items[i].handle) < 0) this.write(seen.items[i])
    records.upload()
  }

  private findSeen(): void {
    const { state, sight } = this.scene
    const { water } = state.tables
    const widest = sight.halfWidthAt(state.stage.farthestZ) + MARGIN
    state.stage.waters.find(sight.x - widest, sight.x + widest, this.near)
    this.seen.clear()
    if (!sight.showsGround) return
    for (let i = 0; i < this.near.count; i++) {
      const puddle = this.near.items[i]
      const farZ = puddle.place.z - puddle.halfLength
      const isBeside = Math.abs(puddle.place.x - sight.x) - puddle.halfWidth > sight.halfWidthAt(farZ) + MARGIN
      const isBelow = farZ > sight.projection.groundZAt(sight.bottom)
      if (!isBeside && !isBelow && water.waterMm[rowOf(water, puddle.handle)] > 0) this.seen.push(puddle)
    }
  }

  private freeFields(): void {
    const { fields, fieldByOwner, seen } = this
    for (let i = 0; i < fields.length; i++) fields[i].index = -1
    for (let i = 0; i < seen.count; i++) {
      const field = fieldByOwner.get(seen.items[i].handle)
      if (field !== undefined) fields[field].index = 0
    }
    for (let i = 0; i < fields.length; i++) {
      if (fields[i].index >= 0) continue
      fieldByOwner.delete(fields[i].owner)
      fields[i].owner = 0
      fields[i].holdsWaves = false
    }
  }

  private fieldFor(handle: Handle): Field | undefined {
    const { fields, fieldByOwner } = this
    let at = fieldByOwner.get(handle)
    if (at === undefined) {
      for (at = 0; at < fields.length && fields[at].owner !== 0;) at++
      if (at === MOST_FIELDS) return undefined
      fields[at] ??= new Field()
      fields[at].owner = handle
      fieldByOwner.set(handle, at)
    }
    return fields[at]
  }

  /** In the order that shaders/lib/puddle.glsl reads. */
  private write({ place, handle, halfWidth, halfLength }: StageWater): void {
    const { water } = this.scene.state.tables
    const row = rowOf(water, handle)
    const field = this.fieldByOwner.get(handle) ?? -1
    const cell = Math.max(
      FINEST_CELL,
      halfWidth / (FIELD_WIDTH / 2 - FIELD_BORDER),
      halfLength / (FIELD_HEIGHT / 2 - FIELD_BORDER),
    )
    this.scene.sight.pose(place, pose)
    this.records.add(pose.x, pose.z, halfWidth, halfLength)
    const holdsWaves = field >= 0 && this.fields[field].holdsWaves
    this.records.add(puddleSpread(water.waterMm[row], water.capacityMm[row]), handle % 251, cell, Number(holdsWaves))
    this.records.add(
      ((field % FIELDS_ACROSS) + 0.5) * FIELD_WIDTH,
      (Math.floor(field / FIELDS_ACROSS) + 0.5) * FIELD_HEIGHT,
      0,
      0,
    )
  }
}
