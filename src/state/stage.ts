// The whole level as plain data in world coordinates, so that systems and queries search for nothing.
// It is a cache: the stage build system can make all of it again from the tables.
import type { Handle } from '../ecs/entities'
import { List } from '../ecs/list'
import type { Rgb } from '../physics/color'
import type { Capsule, Source } from '../physics/light'
import { SUBSTANCE_LIST, type Substance } from '../physics/substances'
import { Filed, Strips } from './strips'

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

  isNew = true
  isStale = false
  isGone = false

  constructor(readonly handle: Handle) {}
}

/** One component of one entity, on the stage. */
export class Part extends Filed {
  constructor(readonly place: Place) {
    super(place.handle)
  }
}

export class StageLight extends Part implements Source {
  x = 0
  y = 0
  z = 0
  range = 0
  radius = 0
  roundCandela = 0
  beamCandela = 0
  aimX = 0
  aimY = 0
  aimZ = 0
  cosOuter = 0
  cosInner = 0
  isArea = false
  /** Of luminance 1. */
  readonly color: Rgb = [0, 0, 0]
}

export class StageCapsule extends Part implements Capsule {
  x = 0
  y = 0
  z = 0
  axisX = 0
  axisY = 0
  radius = 0
}

/** Its rim is a plane through its place that rises by `slope` along x; a dome adds a paraboloid. */
export class StageShelter extends Part {
  halfWidth = 0
  halfLength = 0
  slope = 0
  isDome = false
  domeHeight = 0
  bottom = 0
  top = 0
  substance: Substance = SUBSTANCE_LIST[0]
}

/** The ellipse that a puddle has when full. */
export class StageWater extends Part {
  halfWidth = 0
  halfLength = 0
}

/** All the parts of one kind, by handle and by place. */
export class Parts<Item extends Part> extends Strips<Item> {
  readonly byHandle = new Map<Handle, Item>()

  constructor(private readonly Kind: new (place: Place) => Item) {
    super()
  }

  obtain(place: Place): Item {
    let part = this.byHandle.get(place.handle)
    if (!part) this.byHandle.set(place.handle, (part = new this.Kind(place)))
    return part
  }

  discard(handle: Handle): void {
    const part = this.byHandle.get(handle)
    if (!part) return
    this.remove(part)
    this.byHandle.delete(handle)
  }
}

export class Stage {
  readonly places = new Map<Handle, Place>()
  /** Places whose components have changed since they were last staged. */
  readonly stale = new List<Place>()

  readonly sprites = new Parts(Part)
  readonly lights = new Parts(StageLight)
  readonly capsules = new Parts(StageCapsule)
  readonly shelters = new Parts(StageShelter)
  readonly waters = new Parts(StageWater)

  /** A component may have been added since the wetness system last looked for unsettled ones. */
  hasNewRows = true

  // These only ever grow, and only widen searches, so no result depends on them.
  highestShelter = 0
  farthestZ = 0

  placeOf(handle: Handle): Place {
    return this.places.get(handle) as Place
  }

  markStale(handle: Handle): void {
    const place = this.placeOf(handle)
    if (place.isStale) return
    place.isStale = true
    this.stale.push(place)
  }
}
