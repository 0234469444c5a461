// Cuts top maps into runs of like cells down each column, and finds how each run stands.

import { clamp } from '../../../../math/scalar'
import type { TilePlan } from '../../../../queries/tiles/plan'
import type { Kind, TileMap } from '../../../../state/tile-map'
import type { TopKind } from '../../../../state/top-kind'
import type { MapArt } from '../../hosting'
import type { PlanArea } from './area'

/** Cells of fewer of the plan's texels than this are taken some rows and columns at a time. */
const SMALLEST_CELL = 1.5
/** What is overhead looks this many cells down for the foot of what carries it. */
const TALLEST_THING = 32

/** Places are the world's. Heights are above the map. */
export class Run {
  map!: TileMap
  kind!: Kind
  top!: TopKind
  left = 0
  right = 0
  /** Its cells along z. In painted art, that is where it shows. */
  far = 0
  near = 0
  height = 0
  roof = 0
  /** In painted art: the z of the foot of the thing that it is a part of, and how high that thing's front is. Else below 0. */
  front = -1
  foot = 0
}

export interface RunTaker {
  take(run: Run): void
}

const run = new Run()

function isAlike(map: TileMap, a: Kind, b: Kind): boolean {
  const { fromAbove: first } = a
  const { fromAbove: second } = b
  if (a === b || !first || !second) return first === second
  const standsAlike = map.heightOf(first) === map.heightOf(second) && first.roof === second.roof
  const stopsAlike = first.stopsLight === second.stopsLight && first.stopsRain === second.stopsRain
  const isMadeAlike = a.substance === b.substance && first.water === second.water && first.hasFloor === second.hasFloor
  return standsAlike && stopsAlike && isMadeAlike && map.roofOf(first) === map.roofOf(second)
}

/** A treetop or a ridge that is painted over a wall's upper end goes on from that wall. */
function standOverhead(plan: TilePlan): void {
  const { map } = run
  const x = (run.left + run.right) / 2
  let cells = 0
  while (cells < TALLEST_THING && plan.isSolid(x, map.y, run.near + (cells + 0.5) * map.size)) cells++
  if (cells > 0 && plan.coverY(x, run.near + map.size / 2) > map.y && plan.met.map.wallHeight >= 0) {
    const { map: below, column, row } = plan.met
    run.height = below.heightOf(below.kindAt(column, row).fromAbove as TopKind)
    run.front = Math.min(below.wallHeight, run.height)
    run.foot = run.near + cells * map.size
  }
  if (run.height > 0) return void (run.roof = 0)
  run.front = Math.min(map.wallHeight, run.roof)
  run.foot = run.near + run.front
}

function setKind(map: TileMap, kind: Kind): void {
  run.map = map
  run.kind = kind
  run.top = kind.fromAbove as TopKind
  run.height = map.heightOf(run.top)
  run.roof = map.roofOf(run.top)
}

/** From near to far, since a painted wall's foot is its lowest cell. */
function cutColumn(plan: TilePlan, map: TileMap, column: number, rows: typeof span, taker: RunTaker): void {
  const { stride } = rows
  let heightBelow = 0
  for (let end = rows.end, row; end > rows.first; end = row) {
    const kind = map.kindAt(column, end - 1)
    row = Math.max(rows.first, end - stride)
    while (row > rows.first && isAlike(map, kind, map.kindAt(column, row - 1))) row = Math.max(rows.first, row - stride)
    if (!kind.fromAbove) {
      heightBelow = 0
      continue
    }
    setKind(map, kind)
    run.far = map.z + row * map.size
    run.near = map.z + end * map.size
    if (run.height !== heightBelow || run.height === 0) run.foot = run.near
    heightBelow = run.height
    run.front = map.wallHeight < 0 || run.height === 0 ? -1 : Math.min(map.wallHeight, run.height)
    if (map.isOverhead && map.wallHeight >= 0) standOverhead(plan)
    taker.take(run)
  }
}

const span = { first: 0, end: 0, stride: 1 }

/** A crate or a tree is one run, which is its picture. */
function cutThing(map: TileMap, art: MapArt, taker: RunTaker): void {
  setKind(map, map.kindAt(0, 0))
  run.left = art.x
  run.right = art.x + art.width
  run.far = art.z
  run.near = run.foot = art.z + art.length
  run.front = run.height
  taker.take(run)
}

export function cutRuns(plan: TilePlan, map: TileMap, art: MapArt | undefined, area: PlanArea, taker: RunTaker): void {
  if (art?.isOneThing) return cutThing(map, art, taker)
  const { x, z, size, columns, rows } = map
  const stride = (span.stride = Math.ceil((SMALLEST_CELL * area.texel) / size))
  span.first = clamp(Math.floor((area.z - z) / size), 0, rows)
  span.end = clamp(Math.ceil((area.z + area.length - z) / size), 0, rows)
  const first = clamp(Math.floor((area.x - x) / size / stride) * stride, 0, columns)
  const end = clamp(Math.ceil((area.x + area.width - x) / size), 0, columns)
  for (let column = first; column < end && map.hasTopKinds; column += stride) {
    run.left = x + column * size
    run.right = x + Math.min(column + stride, columns) * size
    cutColumn(plan, map, column, span, taker)
  }
}
