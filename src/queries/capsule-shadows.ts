// The shadows of capsules. The order of a product reaches its last bit, and so the hash, so the capsules along a way are
// asked in the order that a search of the strips gives, whichever of them an index passes over.
import { List } from '../ecs/list'
import { clamp } from '../math/scalar'
import { SHARPEST_PENUMBRA, type Way, capsuleDistance, capsuleVisibility } from '../physics/shadow'
import type { StageCapsule } from '../state/parts'
import type { Stage } from '../state/stage'
import { MOST_STRIPS, STRIP_WIDTH } from '../state/strips'
import { Crowd } from './crowd'

/** A strip with more capsules than this gets an index. */
const FEW = 8

/** With more than this, a light is hidden often enough that a guess at what hides it pays. */
const THRONG = 64

/** The guesses in `stage.blockers` are a grid over x and y, which repeats after so many cells. */
const GUESSES_ACROSS = 256
const GUESSES_UP = 64
const GUESSES_PER_METER = 4

const crowds = new WeakMap<object, Crowd>()
const found = new List<StageCapsule>()

/** The way's ends along x with the widest penumbra, the strip before which all have been asked, and the share so far. */
const asking = { minX: 0, maxX: 0, fromStrip: 0, seen: 0 }

/** The way's cell among the guesses, or -1 until it meets a throng; and the last capsule that shaded it. */
const guess = { cell: -1, handle: 0 }

/** A capsule throws no shadow on a point inside it, nor from a light inside it. Most are at another depth than both. */
function holdsAnEnd(capsule: StageCapsule, { x, y, z, alongX, alongY, alongZ }: Way): boolean {
  if (Math.abs(z - capsule.z) < capsule.radius && capsuleDistance(capsule, x, y, z) < 0) return true
  const toZ = z + alongZ
  return Math.abs(toZ - capsule.z) <= capsule.radius && capsuleDistance(capsule, x + alongX, y + alongY, toZ) <= 0
}

function ask(capsule: StageCapsule, way: Way): void {
  if (capsule.maxX < asking.minX || capsule.minX > asking.maxX || capsule.firstStrip < asking.fromStrip) return
  const seen = capsuleVisibility(capsule, way)
  if (seen === 1 || holdsAnEnd(capsule, way)) return
  asking.seen *= seen
  guess.handle = capsule.handle
}

function askAll(capsules: readonly StageCapsule[], count: number, way: Way): void {
  for (let i = 0; i < count && asking.seen > 0; i++) ask(capsules[i], way)
}

/** At the box round the part of the way that lies at the depths of capsules. */
function aimAlong(crowd: Crowd, stage: Stage, { x, y, z, alongX, alongY, alongZ, radius }: Way): void {
  const reach = radius + 2 * SHARPEST_PENUMBRA
  const from = alongZ === 0 ? 0 : clamp((stage.farthestCapsule - reach - z) / alongZ, 0, 1)
  const to = alongZ === 0 ? 1 : clamp((stage.nearestCapsule + reach - z) / alongZ, 0, 1)
  const middleX = x + (alongX * (from + to)) / 2
  const middleY = y + (alongY * (from + to)) / 2
  const halfX = Math.abs(alongX * (to - from)) / 2 + reach
  const halfY = Math.abs(alongY * (to - from)) / 2 + reach
  crowd.aim(middleX - halfX, middleX + halfX, middleY - halfY, middleY + halfY)
}

/** The cell in which a way comes nearest to the middle depth of all capsules. */
function guessCellOf(stage: Stage, { x, y, z, alongX, alongY, alongZ }: Way): number {
  const share = alongZ === 0 ? 0.5 : clamp(((stage.farthestCapsule + stage.nearestCapsule) / 2 - z) / alongZ, 0, 1)
  const column = ((x + alongX * share) * GUESSES_PER_METER) & (GUESSES_ACROSS - 1)
  return column * GUESSES_UP + (((y + alongY * share) * GUESSES_PER_METER) & (GUESSES_UP - 1))
}

/**
 * A product of 0 has no order. So the capsule that last hid a light at about the same place is asked out of turn, and
 * counts only if it wholly hides this one too. Returns whether it does.
 */
function askLikeliest(stage: Stage, way: Way): boolean {
  stage.blockers ??= new Uint32Array(GUESSES_ACROSS * GUESSES_UP)
  const handle = stage.blockers[(guess.cell = guessCellOf(stage, way))]
  const likeliest = handle > 0 && stage.capsules.byHandle.get(handle)
  if (!likeliest) return false
  const { seen } = asking
  asking.seen = 1
  ask(likeliest, way)
  if (asking.seen === 0) return true
  asking.seen = seen
  return false
}

function askStrip(stage: Stage, at: number, way: Way): void {
  const { capsules } = stage
  const strip = capsules.stripAt(at * STRIP_WIDTH)
  if (strip.length <= FEW) return askAll(strip, strip.length, way)
  if (strip.length > THRONG && guess.cell < 0 && askLikeliest(stage, way)) return
  let crowd = crowds.get(strip)
  if (!crowd) crowds.set(strip, (crowd = new Crowd(at)))
  if (crowd.revision !== capsules.revision) crowd.fill(strip)
  crowd.revision = capsules.revision
  aimAlong(crowd, stage, way)
  for (let first = 0; first < strip.length && asking.seen > 0; first += 32) {
    for (let bits = crowd.touching(first >> 5); bits !== 0 && asking.seen > 0; bits &= bits - 1)
      ask(strip[first + 31 - Math.clz32(bits & -bits)], way)
  }
}

/** The share of a source that is seen past all capsules. */
export function seenPastCapsules(stage: Stage, way: Way): number {
  const { capsules } = stage
  if (capsules.isEmpty) return 1
  const margin = way.radius + SHARPEST_PENUMBRA
  const first = Math.floor((asking.minX = Math.min(way.x, way.x + way.alongX) - margin) / STRIP_WIDTH)
  const last = Math.floor((asking.maxX = Math.max(way.x, way.x + way.alongX) + margin) / STRIP_WIDTH)
  asking.fromStrip = -Infinity
  asking.seen = 1
  if (last - first > MOST_STRIPS) {
    capsules.find(asking.minX, asking.maxX, found)
    askAll(found.items, found.count, way)
    return asking.seen
  }
  askAll(capsules.wide, capsules.wide.length, way)
  guess.cell = -1
  for (let at = first; at <= last && asking.seen > 0; asking.fromStrip = ++at) askStrip(stage, at, way)
  if (asking.seen === 0 && guess.cell >= 0 && stage.blockers) stage.blockers[guess.cell] = guess.handle
  return asking.seen
}
