import { CLIMATE_NAMES } from '../components/weather'
import { keyOf } from '../math/noise'
import { CLIMATES, climateWeather } from '../physics/climate'
import type { State } from '../state/state'

const moment = { hours: 0, latitudeDeg: 0, longitudeDeg: 0 }

/** Sets the weather to what its climate has at this moment, if it has one. */
export function followClimate({ weather, sky, clock }: State): void {
  const name = CLIMATE_NAMES[weather.climate]
  if (name === 'none') return
  moment.hours = (sky.utc / 1000 + (sky.followsClock ? 0 : clock.worldSeconds)) / 3600
  moment.latitudeDeg = sky.latitudeDeg
  moment.longitudeDeg = sky.longitudeDeg
  climateWeather(CLIMATES[name], keyOf(clock.seed), moment, weather)
}
