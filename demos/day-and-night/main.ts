import { loadScenario } from 'wetlight'
import { calendarKnobs } from '../shell/calendar'
import { listKnob, pickKnobs, weatherKnobs } from '../shell/knobs'
import { runDemo } from '../shell/run'
import { strollWalker } from '../shell/stroller'
import { setImages } from './art'
import { PLACES, dayAndNight } from './scenario'

const CLIMATES = ['none', 'temperate', 'tropical', 'arid', 'polar'] as const

/** A day passes in two minutes. */
const TIME_LAPSE_PACE = 720

export const world = loadScenario(dayAndNight)

strollWalker(world, [
  { x: 4, seconds: 6 },
  { x: -6.5, seconds: 4 },
])

/** A bow stands 42° from the point opposite the sun, so the sun goes low behind the eye until the hour is next set. */
function showRainbow(): void {
  world.setPace(1)
  world.setWeather({ climate: 'none', rainMmPerHour: 8, cloudCover: 0.3, humidity: 0.75 })
  world.setSky({ sunAltitudeDeg: 17, sunAzimuthDeg: (world.sky.facingDeg + 6) % 360 })
}

const climate = listKnob(
  {
    name: 'climate',
    label: 'climate',
    get: () => CLIMATES.indexOf(world.weather.climate),
    set: (index) => world.setWeather({ climate: CLIMATES[index] }),
  },
  CLIMATES,
)

runDemo({
  world,
  setImages,
  knobs: [
    ...calendarKnobs(world, PLACES),
    climate,
    ...pickKnobs(weatherKnobs(world), 'rain', 'cloud', 'humidity', 'pace'),
  ],
  actions: [
    { name: 'lapse', label: 'Let the day run', run: () => world.setPace(TIME_LAPSE_PACE) },
    { name: 'rainbow', label: 'Show a rainbow', lasts: true, run: showRainbow },
  ],
})
