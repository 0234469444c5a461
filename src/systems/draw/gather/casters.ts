import { List } from '../../../ecs/list'
import { Records } from '../../../gpu/records'
import { capsuleDistance } from '../../../physics/light'
import type { StageCapsule, StageLight } from '../../../state/stage'
import type { Scene } from '../scene'
import { Pose } from './sight'
import { tagOf } from './sprites'

/** Every pixel of a light tests each of its casters, so a light keeps only its nearest. */
const MOST_CASTERS = 32

class Caster {
  capsule!: StageCapsule
  distance = 0
}

function nearestFirst(a: Caster, b: Caster): number {
  return a.distance - b.distance || a.capsule.handle - b.capsule.handle
}

const pose = new Pose()

/** For each light in turn, the capsules that can shade it. */
export class Casters {
  readonly records: Records
  private readonly near = new List<StageCapsule>()
  private readonly chosen = new List<Caster>()

  constructor(private readonly scene: Scene) {
    this.records = new Records(scene.device, 'u_casters')
  }

  get count(): number {
    return this.records.size / 2
  }

  addForLight(light: StageLight): void {
    this.scene.state.stage.capsules.find(light.minX, light.maxX, this.near)
    this.chosen.clear()
    for (let i = 0; i < this.near.count; i++) {
      const capsule = this.near.items[i]
      const distance = capsuleDistance(capsule, light.x, light.y, light.z)
      if (distance > 0 && distance < light.range) this.choose(capsule, distance)
    }
    this.writeChosen()
  }

  /** A low sun throws shadows into the frame from well beside it. */
  addForSun(): void {
    const { state, sight } = this.scene
    state.stage.capsules.find(sight.x - 2 * sight.halfWidth, sight.x + 2 * sight.halfWidth, this.near)
    this.chosen.clear()
    for (let i = 0; i < this.near.count; i++) this.choose(this.near.items[i], Math.abs(this.near.items[i].x - sight.x))
    this.writeChosen()
  }

  private choose(capsule: StageCapsule, distance: number): void {
    const caster = this.chosen.items[this.chosen.count] ?? new Caster()
    caster.capsule = capsule
    caster.distance = distance
    this.chosen.push(caster)
  }

  private writeChosen(): void {
    const { chosen, records } = this
    if (chosen.count > MOST_CASTERS) {
      chosen.sort(nearestFirst)
      this.scene.counts.shadowsOverLimit += chosen.count - MOST_CASTERS
      chosen.count = MOST_CASTERS
    }
    for (let i = 0; i < chosen.count; i++) {
      const { place, x, y, radius, axisX, axisY } = chosen.items[i].capsule
      this.scene.sight.pose(place, pose)
      records.add(pose.x + x - place.x, pose.y + y - place.y, pose.z, radius + Math.abs(axisX))
      records.add(axisX, axisY, tagOf(place.handle), tagOf((place.parent ?? place).handle))
    }
  }
}
