// Moves entities along straight legs. Without easing, their speed is even all the way.
import { type Handle, rowOf } from '../ecs/entities'
import { addRow, removeRow } from '../ecs/table'
import { EASINGS, EASING_NAMES } from '../math/easing'
import { length3, mix } from '../math/scalar'
import type { Pools, State } from '../state/state'
import { ticksOf, writePatch } from './fields'
import type { Point, Timing } from './types'

interface Route {
  text: string
  points: Required<Point>[]
  /** From the start to each point. */
  distances: number[]
}

/** The routes read from a pool's text, by row, so that a tick parses nothing. */
const ROUTES = new WeakMap<Pools['path'], Route[]>()

export function parseRoute(text: string): Route {
  const numbers = text.split(',').map(Number)
  const route: Route = { text, points: [], distances: [] }
  let distance = 0
  for (let i = 0; i < numbers.length; i += 3) {
    const [x, y, z] = numbers.slice(i, i + 3)
    const last = route.points.at(-1) ?? { x, y, z }
    route.distances.push((distance += length3(x - last.x, y - last.y, z - last.z)))
    route.points.push({ x, y, z })
  }
  return route
}

function routeOf(pool: Pools['path'], row: number): Route {
  let routes = ROUTES.get(pool)
  if (!routes) ROUTES.set(pool, (routes = []))
  if (routes[row]?.text !== pool.points[row]) routes[row] = parseRoute(pool.points[row])
  return routes[row]
}

export function startPath(state: State, handle: Handle, path: Point[], timing: Timing): void {
  const { position } = state.tables
  const at = rowOf(position, handle)
  const points = [{ x: position.x[at], y: position.y[at], z: position.z[at] }]
  path.forEach((point, i) => points.push({ ...points[i], ...point }))
  const ticks = ticksOf(state, timing)
  // Writing the place also stops whatever was moving it.
  writePatch(state, handle, 'position', points[ticks > 0 ? 0 : path.length], {})
  if (ticks === 0) return
  const pool = state.pools.path
  const row = addRow(pool)
  pool.target[row] = handle
  pool.points[row] = points.flatMap(({ x, y, z }) => [x, y, z]).join()
  pool.ticks[row] = ticks
  pool.ease[row] = EASING_NAMES.indexOf(timing.ease ?? 'linear')
}

function distanceGone(pool: Pools['path'], row: number, { distances }: Route): number {
  return EASINGS[EASING_NAMES[pool.ease[row]]](pool.ticksDone[row] / pool.ticks[row]) * distances[distances.length - 1]
}

/** The first point beyond a distance, or else the last. */
function pointAfter({ distances }: Route, distance: number): number {
  let low = 1
  let high = distances.length - 1
  while (low < high) {
    const middle = (low + high) >> 1
    if (distances[middle] <= distance) low = middle + 1
    else high = middle
  }
  return low
}

export function pointsAhead(pool: Pools['path'], row: number): Point[] {
  const route = parseRoute(pool.points[row])
  return route.points.slice(pointAfter(route, distanceGone(pool, row, route)))
}

export function advancePaths({ pools: { path: pool }, tables: { position }, stage }: State): void {
  for (let row = pool.count - 1; row >= 0; row--) {
    const isOver = ++pool.ticksDone[row] >= pool.ticks[row]
    const route = routeOf(pool, row)
    const { points, distances } = route
    const distance = distanceGone(pool, row, route)
    const next = pointAfter(route, distance)
    const to = points[next]
    // From the end itself, so that it arrives exactly.
    const from = distance < distances[next] ? points[next - 1] : to
    const share = from === to ? 0 : (distance - distances[next - 1]) / (distances[next] - distances[next - 1])
    const at = rowOf(position, pool.target[row])
    position.x[at] = mix(from.x, to.x, share)
    position.y[at] = mix(from.y, to.y, share)
    position.z[at] = mix(from.z, to.z, share)
    stage.markStale(pool.target[row])
    if (isOver) removeRow(pool, row)
  }
}
