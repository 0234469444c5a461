// What the water on tiles does near the camera: it drips from lips, and feet kick it up.

import { List } from '../../../ecs/list'
import { roundAtRandom } from '../../../math/random'
import { Wetness } from '../../../physics/balance'
import { filmShare } from '../../../physics/substances'
import { Window, lipBelow } from '../../../queries/tiles/edges'
import { isFloor } from '../../../queries/tiles/walk'
import { floorRow } from '../../../queries/tiles/wetness'
import type { TileState } from '../../../state/features'
import type { Level } from '../../../state/level'
import type { StageCapsule } from '../../../state/parts'
import type { TileMap } from '../../../state/tile-map'
import { dripAt } from '../rain-sim/drips'

/** Drips a second from a lip, by the root of what its floor sheds in mm/h. */
const DRIPS_PER_SECOND = 0.9
const MOST_DRIPS_PER_SECOND = 5
/** Each column is asked in one tick of so many. */
const TURNS = 8
/** With more cells than this in the rain's box, a drip is too small to see. */
const MOST_CELLS = 40_000
/** A drip leaves this far inside its lip and under it, and just before the map's picture. In cells, then in metres. */
const INSET = 0.06
const AHEAD = 0.05

/** A foot kicks once in each such way, and reaches water that is this far below it. In metres. */
const STRIDE = 0.7
const FOOT_REACH = 0.12

const maps = new List<TileMap>()
const capsules = new List<StageCapsule>()
const cells = new Window()
const wet = new Wetness()

function dripOffFloor(state: TileState, map: TileMap, column: number, row: number): void {
  for (let side = -1; side <= 1; side += 2) {
    const y = lipBelow(map, column, row, side)
    if (Number.isNaN(y) || state.stage.liquid?.isUnder(map.x + (column + 0.5) * map.size, y - INSET * map.size))
      continue
    const along = 0.5 + side * (0.5 - INSET)
    const shed = state.pools.tileWetness.shedMmPerHour[floorRow(state, map, column, row, along)]
    const expected =
      (Math.min(DRIPS_PER_SECOND * Math.sqrt(shed), MOST_DRIPS_PER_SECOND) * TURNS) / state.clock.tickRate
    for (let left = shed > 0 ? roundAtRandom(expected, state.random.rainSim) : 0; left > 0; left--)
      dripAt(state, map.x + (column + along) * map.size, y - INSET * map.size, map.place.z + AHEAD)
  }
}

export function dripOffTiles(state: TileState): void {
  const { x, halfWidth, bottom, top } = state.rainBox
  state.maps.find(x - halfWidth, x + halfWidth, maps, bottom, top)
  for (let i = 0; i < maps.count; i++) {
    const map = maps.items[i]
    if (cells.fit(map, x - halfWidth, x + halfWidth, bottom, top).count > MOST_CELLS) continue
    for (let column = cells.column + (state.clock.tick % TURNS); column < cells.endColumn; column += TURNS)
      for (let row = Math.max(cells.row, map.tops[column]); row < cells.endRow; row++)
        if (isFloor(map, column, row)) dripOffFloor(state, map, column, row)
  }
}

/** This only feeds the picture, so it draws no random number and writes no table. */
export function kickWater(state: TileState, level: Level): void {
  const { rainBox: box, stage } = state
  stage.capsules.find(box.x - box.halfWidth, box.x + box.halfWidth, capsules, box.bottom, box.top)
  for (let i = 0; i < capsules.count; i++) {
    const capsule = capsules.items[i]
    const { footX: x, footY, kickedX } = capsule
    const y = level.floorY(x, footY + FOOT_REACH)
    const isDown = footY - y < FOOT_REACH
    if (isDown && Math.abs(x - kickedX) < STRIDE) continue
    capsule.kickedX = isDown ? x : NaN
    if (!isDown || state.clock.tick === 0) continue
    const { substance } = level.met
    const { waterMm, pooledMm, snowMm } = level.readFloor(wet)
    if (waterMm + pooledMm === 0 || snowMm > 1 || stage.liquid?.isUnder(x, y + FOOT_REACH)) continue
    const kick = state.kicks.next()
    kick.tick = state.clock.tick
    kick.x = x
    kick.y = y
    kick.heading = Math.sign(x - kickedX) || 0
    kick.strength = pooledMm > 0 ? 1 : 0.6 * filmShare(substance, waterMm)
  }
}
