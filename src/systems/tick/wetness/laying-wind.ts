import { rowOf } from '../../../ecs/entities'
import { length2 } from '../../../math/scalar'
import { GROUND, type State } from '../../../state/state'

/** Above this speed the wind moves lying snow, by so many millimetres an hour for each m/s more. */
const LIFTING_WIND = 4
const MOVED_MM_PER_HOUR = 2

/**
 * Drifts keep the shape of the wind that laid them, until new snow buries them or a strong wind moves them.
 * That wind is shared state, so the base keeps it.
 */
export function noteLayingWind(state: State): void {
  const { weather, air, clock, tables, pools } = state
  const lyingMm = tables.wettable.snowMm[rowOf(tables.wettable, GROUND)]
  if (lyingMm === 0 && (pools.groundCell.count === 0 || air.snowShare === 0)) {
    weather.snowWindX = weather.snowWindZ = 0
    return
  }
  const lifted = MOVED_MM_PER_HOUR * Math.max(0, length2(weather.windX, weather.windZ) - LIFTING_WIND)
  const newMm = ((weather.rainMmPerHour * air.snowShare + lifted) * clock.pace) / clock.tickRate / 3600
  const share = clock.tick === 0 || newMm >= lyingMm ? 1 : newMm / lyingMm
  weather.snowWindX = share * weather.windX + (1 - share) * weather.snowWindX
  weather.snowWindZ = share * weather.windZ + (1 - share) * weather.snowWindZ
}
