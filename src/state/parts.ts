// One component of one entity as plain data in world coordinates.
import type { Handle } from '../ecs/entities'
import { List } from '../ecs/list'
import type { Points } from '../math/polygon'
import type { Basin } from '../physics/basin'
import type { Rgb } from '../physics/color'
import type { Source } from '../physics/light'
import type { Block, Capsule } from '../physics/shadow'
import { SUBSTANCE_LIST, type Substance } from '../physics/substances'
import type { Solid } from '../physics/sweep'
import type { Place } from './stage'
import { Filed } from './strips'

export class Part extends Filed {
  /** How far it reaches above and below its place, for the kinds that are searched by height. */
  reachY = Infinity

  constructor(readonly place: Place) {
    super(place.handle)
  }
}

/** Parses a field of points only when it has changed, and not whenever its entity moves. */
export class ParsedPoints {
  private text = ''
  private points: Points = []

  of(text: string): Points {
    if (text !== this.text) this.points = text ? JSON.parse(text) : []
    this.text = text
    return this.points
  }
}

export class StageLight extends Part implements Source {
  kind = 0
  x = 0
  y = 0
  z = 0
  range = 0
  radius = 0
  isSmooth = false
  roundCandela = 0
  beamCandela = 0
  aimX = 0
  aimY = 0
  aimZ = 0
  cosOuter = 0
  cosInner = 0
  /** Of luminance 1, unless its filter is black. */
  readonly color: Rgb = [0, 0, 0]
  mask = 1
  /** It starts, stops and flickers with its entity's flame or emitter. */
  isDriven = false
  flicker = 0
  flickerHz = 0
  onBelowLux = 0
  glow = 1
}

export class StageCapsule extends Part implements Capsule {
  x = 0
  y = 0
  z = 0
  axisX = 0
  axisY = 0
  radius = 0
  /** Where it last stirred water, if it is in water. Only the picture depends on these. */
  isWading = false
  wadedX = 0
  wadedZ = 0
  /** Where it last kicked up water from a tile, or NaN in the air. */
  kickedX = NaN
  kickedZ = 0
  /** Where and when it last stirred smoke. The same holds for these. */
  stirredX = 0
  stirredY = 0
  stirredInTick = -1

  /** Its lowest point. */
  get footX(): number {
    return this.x + (this.axisY < 0 ? this.axisX : 0)
  }

  get footY(): number {
    return this.y + Math.min(0, this.axisY) - this.radius
  }
}

export class StageBlock extends Part implements Block {
  x = 0
  y = 0
  z = 0
  halfLength = 0
  readonly edges: number[] = []
  /** No corner is farther from its place. */
  radius = 0
  readonly outline = new ParsedPoints()
}

/** A solid that drops meet, and the box round it. */
export class Collider implements Solid {
  kind = 0
  x = 0
  y = 0
  z = 0
  axisX = 0
  axisY = 0
  radius = 0
  halfLength = 0
  slopeZ = 0
  domeHeight = 0
  minX = 0
  maxX = 0
  bottom = 0
  top = 0
  substance: Substance = SUBSTANCE_LIST[0]

  constructor(readonly handle: Handle) {}
}

/** Worked out for one revision of the shelters and one mean wind. */
export class Stamped {
  revision = -1
  windX = 0
  windZ = 0
}

/** A rectangle or an ellipse on the ground, whose edge is blurred over `softness` to either side. */
export class Footprint extends Stamped {
  x = 0
  z = 0
  halfWidth = 0
  halfLength = 0
  softness = 0
  isRound = false
}

/** The patches that reach into one metre along x, oldest first. */
export class PatchCell extends Stamped {
  index = 0
  readonly patches = new List<Footprint>()
  /** Of each one's shelter. A row moves only when a shelter goes, which is a new revision. */
  readonly rows = new List<number>()
}

/** A shelter, or a sprite and a capsule that stop rain. */
export class StageBarrier extends Part {
  readonly colliders: Collider[] = []
  bottom = 0
  top = 0
  isIndoor = false
  /** Of a room. */
  skyLight = 1
  readonly line = new ParsedPoints()
  /** Kept by `footprintOf` and `patchOf`. */
  footprint: Footprint | undefined = undefined
  patch: Footprint | undefined = undefined
}

export class StageWater extends Part implements Basin {
  /** The centre of the rectangle that holds it. */
  x = 0
  z = 0
  level = 0
  shape = 0
  halfWidth = 0
  halfLength = 0
  outline: Points = []
  innermost = 0
  ragged = 0
  seed = 0
  readonly given = new ParsedPoints()
  /** What `outline` was made from. */
  outlineOf: Points = []
  outlineScale = 0
  offsetX = 0
  offsetZ = 0
}

export class StageCloud extends Part {
  rainMmPerHour = 0
  halfWidth = 0
  halfEdge = 0
  /** It is in the stage's `bareClouds`. */
  isBare = false
}
