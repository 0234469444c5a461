import type { SideWaterState } from '../../../state/features'
import type { MapWater } from '../../../state/side-water/map-water'
import { takeTurns } from '../wetness/turns'
import { flow } from './flow'
import { runSprings } from './pouring'
import { waterOf } from './rows'
import { followSwimmers } from './swimmers'
import { RUNS, gatherRain } from './weather'

/** In the order of the maps' rows, which is shared. */
export function moveWater(state: SideWaterState): void {
  const { tiles } = state.tables
  if (tiles.count === 0) return
  runSprings(state)
  followSwimmers(state)
  takeTurns(state, RUNS)
  for (let row = 0; row < tiles.count; row++) {
    const map = state.maps.byHandle.get(tiles.entity[row])
    const water: MapWater | undefined = map?.hasWater ? waterOf(state, map) : state.mapWaters.get(tiles.entity[row])
    if (!water) continue
    gatherRain(state, water)
    if (water.awake.count > 0) flow(state, water)
  }
}
