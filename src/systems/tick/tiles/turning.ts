// When the wind turns, the dry wedges move. Floors go over from the old cover to the new as rain falls.

import { rowOf } from '../../../ecs/entities'
import { mix } from '../../../math/scalar'
import { LEAN_PER_WIND } from '../../../queries/cover'
import { EXPOSURES, EXPOSURE_KEYS, openShare } from '../../../queries/tiles/wetness'
import type { TileState } from '../../../state/features'
import { GROUND } from '../../../state/state'

/** A turn is whole once so much has fallen, and more where snow lies. */
const TURNING_MM = 1.5
/** Until it is this far on, a turn still follows the wind, so that a wind that veers slowly needs fewer of them. */
const STILL_OPEN = 0.1

const BLENDED = ['waterMm', 'soakedMm', 'pooledMm', 'snowMm', 'iceMm', 'shedMmPerHour', 'icicleMeters'] as const

const windLean = ({ weather }: TileState): number => weather.windX * LEAN_PER_WIND + 0 // never -0

/** As if this wind had always blown. */
export function takeWind(state: TileState): void {
  const cover = state.tileCover
  cover.lean = cover.nextLean = windLean(state)
  cover.turned = 0
}

export function followWind(state: TileState): void {
  const { tileCover: cover, weather, clock } = state
  const { wettable } = state.tables
  if (cover.turned < STILL_OPEN) cover.nextLean = windLean(state)
  const fallenMm = (weather.rainMmPerHour * clock.pace) / clock.tickRate / 3600
  cover.turned += fallenMm / (TURNING_MM + wettable.snowMm[rowOf(wettable, GROUND)])
  if (cover.turned >= 1) cover.lean = cover.nextLean
  if (cover.lean === cover.nextLean) cover.turned = 0
}

/** Puts the rows of floors that are wetting or drying between those of the covered and the open ones. */
export function blendTurningRows(state: TileState): void {
  const rows = state.pools.tileWetness
  for (let row = 0; row < rows.count && rows.target[row] === 0; row++) {
    const way = rows.key[row] % EXPOSURE_KEYS
    if (way < EXPOSURES.wetting) continue
    const share = openShare(state, way)
    for (let i = 0; i < BLENDED.length; i++) {
      const column = rows[BLENDED[i]]
      column[row] = mix(column[row - way + EXPOSURES.covered], column[row - way + EXPOSURES.open], share)
    }
  }
}
