// The whole level as plain data in world coordinates, so that systems and queries search for nothing.
// It is a cache: the stage build system can make all of it again from the tables.
import type { Handle } from '../ecs/entities'
import { List } from '../ecs/list'
import type { Substance } from '../physics/substances'
import type { Level, Liquid, Plan } from './level'
import {
  ParsedPoints,
  Part,
  PatchCell,
  StageBarrier,
  StageBlock,
  StageCapsule,
  StageCloud,
  StageLight,
  StageWater,
} from './parts'
import { Strips, insertByHandle, removeByHandle } from './strips'
import { Terrain } from './terrain'

/** The reach of a part that every search must find. */
export const EVERYWHERE = 4e12

/** Over a pit, the wind is at least that of this height in metres. */
const PIT_HEIGHT = 2

/** Where an entity is in the world, its parents counted in. */
export class Place {
  parent: Place | undefined = undefined
  /** In order of handle. */
  readonly children: Place[] = []
  x = 0
  y = 0
  z = 0
  scale = 1
  rotationDeg = 0
  cos = 1
  sin = 0

  /** How it changed inside the tick `movedInTick`. The picture takes part of this back, to be smooth between ticks. */
  readonly motion = { x: 0, y: 0, z: 0, scale: 0, rotationDeg: 0 }
  movedInTick = -1
  /** How far from its place it is drawn. Nothing but the picture reads this. */
  readonly offset = { x: 0, y: 0, z: 0 }

  /** The sprite of an air body that has no other part, and its reach. Moving one needs nothing else staged again. */
  plate: Part | undefined = undefined
  plateReach = 0

  isNew = true
  isStale = false
  isGone = false

  constructor(readonly handle: Handle) {}
}

/** All the parts of one kind, by handle and by place. */
export class Parts<Item extends Part> extends Strips<Item> {
  readonly byHandle = new Map<Handle, Item>()
  /** Goes up whenever one of them may have changed, for what is worked out from several. */
  revision = 0

  constructor(private readonly Kind: new (place: Place) => Item) {
    super()
  }

  get isEmpty(): boolean {
    return this.byHandle.size === 0
  }

  obtain(place: Place): Item {
    this.revision++
    let part = this.byHandle.get(place.handle)
    if (!part) this.byHandle.set(place.handle, (part = new this.Kind(place)))
    return part
  }

  discard(handle: Handle): void {
    const part = this.byHandle.get(handle)
    if (!part) return
    this.revision++
    this.remove(part)
    this.byHandle.delete(handle)
  }
}

export class Stage {
  readonly places = new Map<Handle, Place>()
  /** Places whose components have changed since they were last staged. */
  readonly stale = new List<Place>()
  /** Until the system of this name runs, a game that reads the world does not get those places staged. */
  heldUntil = ''

  readonly sprites = new Parts(Part)
  /** The sprites that cast their outlines. */
  readonly outlines = new Parts(Part)
  readonly lights = new Parts(StageLight)
  readonly capsules = new Parts(StageCapsule)
  /** Kept by `seenPastCapsules`: guesses at which capsule hides a light. Each is checked, so none can be out of date. */
  blockers: Uint32Array | undefined = undefined
  readonly blocks = new Parts(StageBlock)
  readonly shelters = new Parts(StageBarrier)
  /** Kept by `patchesNear`, for places that have been asked about. Metres that are 128 apart share one. */
  readonly patchCells = Array.from({ length: 128 }, () => new PatchCell())
  readonly obstacles = new Parts(StageBarrier)
  readonly waters = new Parts(StageWater)
  readonly clouds = new Parts(StageCloud)
  /** Clouds under which the ground may lack cells. */
  readonly bareClouds = new List<StageCloud>()
  /** Wettables that wet or dry too fast to take turns. */
  readonly quickWettables = new Parts(Part)
  readonly substances = new Map<Handle, Substance>()

  readonly terrain = new Terrain()
  /** While there is one, the street's ground is gone. */
  level: Level | undefined = undefined
  plan: Plan | undefined = undefined
  /** The level's water, while it has any. */
  liquid: Liquid | undefined = undefined
  readonly profile = new ParsedPoints()
  lowestGround = 0

  /** A component may have been added since the wetness system last looked for unsettled ones. */
  hasNewRows = true

  // These only ever grow, and only widen searches, so no result depends on them.
  highestShelter = 0
  hasRooms = false
  hasMasks = false
  /** Its z, or Infinity if there has been none. */
  farthestPane = Infinity
  farthestZ = 0
  nearestZ = 0
  farthestCapsule = Infinity
  nearestCapsule = -Infinity

  placeOf(handle: Handle): Place {
    return this.places.get(handle) as Place
  }

  /** The height of the street at x, or of the level's floor at or below a point, which may be -Infinity. */
  groundUnder(x: number, y: number): number {
    return this.level ? this.level.floorY(x, y) : this.terrain.heightAt(x)
  }

  /** The height that the wind at a point goes by. Over a pit, that counts from the level's open floor. */
  heightOf(x: number, y: number): number {
    const ground = this.groundUnder(x, y)
    return ground > -Infinity ? y - ground : Math.max(PIT_HEIGHT, y - this.terrain.base)
  }

  /** How far down rain can fall between two places. A level may have pits. */
  lowestBetween(minX: number, maxX: number): number {
    return this.level ? -Infinity : this.terrain.heightsBetween(minX, maxX).low
  }

  markBare(cloud: StageCloud): void {
    if (!cloud.isBare) this.bareClouds.push(cloud)
    cloud.isBare = true
  }

  markAllBare(): void {
    for (const cloud of this.clouds.byHandle.values()) this.markBare(cloud)
  }

  /** 0 is no parent. */
  setParent(handle: Handle, parent: Handle): void {
    const place = this.placeOf(handle)
    if (place.parent?.handle === parent) return
    if (place.parent) removeByHandle(place.parent.children, handle)
    place.parent = this.places.get(parent)
    if (place.parent) insertByHandle(place.parent.children, place)
  }

  /** Its parts go when it is next staged. */
  remove(handle: Handle): void {
    this.setParent(handle, 0)
    this.markStale(handle)
    this.placeOf(handle).isGone = true
    this.places.delete(handle)
  }

  markStale(handle: Handle): void {
    const place = this.placeOf(handle)
    if (place.isStale) return
    place.isStale = true
    this.stale.push(place)
  }
}
