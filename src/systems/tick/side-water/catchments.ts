// Where the rain on each column ends up, as it runs downhill.

import type { Catchment, MapWater } from '../../../state/side-water/map-water'
import type { Run } from '../../../state/side-water/run'

/** Runs side by side whose floors are equally low. */
interface Stretch {
  runs: Run[]
  /** What lies lower beyond its left end and its right. */
  outlets: (Run | undefined)[]
}

/** The run that water on a floor passes into, if it need not rise. */
function nextTo(water: MapWater, run: Run, side: number): Run | undefined {
  const opening = water
    .openingsOf(run)
    .find((each) => (side > 0 ? each.left : each.right) === run && each.sill <= run.low)
  return opening?.beyond(run)
}

function stretchOf(water: MapWater, run: Run): Stretch {
  const sides = [-1, 1].map((side) => {
    const runs: Run[] = []
    let next = nextTo(water, run, side)
    for (; next && !next.isPit && next.low === run.low; next = nextTo(water, next, side)) runs.push(next)
    return { runs, outlet: next }
  })
  return { runs: [...sides[0].runs.reverse(), run, ...sides[1].runs], outlets: sides.map(({ outlet }) => outlet) }
}

/** Adds to `ends` where the water of a run ends, and that of all the runs on its way. */
function follow(water: MapWater, first: Run, ends: Map<Run, Run>): Run {
  for (const open = [first]; open.length > 0;) {
    const run = open[open.length - 1]
    if (run.isPit) ends.set(run, run)
    const { runs = [], outlets = [] } = ends.has(run) ? {} : stretchOf(water, run)
    const unknown = outlets.find((outlet) => outlet && !ends.has(outlet))
    if (unknown) open.push(unknown)
    else open.pop()
    const [left, right] = outlets.map((outlet) => outlet && ends.get(outlet))
    if (!unknown)
      runs.forEach((each, i) =>
        ends.set(each, (2 * i < runs.length ? (left ?? right) : (right ?? left)) ?? runs[runs.length >> 1]),
      )
  }
  return ends.get(first) as Run
}

/** From left to right. */
export function findCatchments(water: MapWater): Catchment[] {
  const { map } = water
  const ends = new Map<Run, Run>()
  const byHollow = new Map<Run, Catchment>()
  for (let column = 0; column < map.columns; column++) {
    const top = water.runAt(column, -1) as Run
    const hollow = follow(water, top, ends)
    if (hollow.isPit) continue
    const catchment = byHollow.get(hollow) ?? { hollow, columns: 0, soaks: 0 }
    byHollow.set(hollow, catchment)
    catchment.columns++
    if (map.kindAt(column, top.row).water === 0)
      catchment.soaks += map.kindAt(column, map.tops[column]).substance.soaksMmPerHour
  }
  return [...byHollow.values()]
}
