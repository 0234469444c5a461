import { type Patch, choice, defineComponent, inner, number, share } from '../ecs/fields'

export const CLIMATE_NAMES = ['none', 'temperate', 'tropical', 'arid', 'polar'] as const

const WIND = { unit: 'm/s', min: -80, max: 80 }

export const Weather = defineComponent('weather', 'The few figures that everything else follows from.', {
  rainMmPerHour: number('Drizzle is 1, steady rain 6, a downpour 15. Snow counts as melted water.', {
    unit: 'mm/h',
    min: 0,
    max: 300,
  }),
  windX: number('The mean wind along the street, 10 m up.', WIND),
  windZ: number('The mean wind toward the eye, 10 m up.', WIND),
  gustiness: share('0 is a steady wind. At 1, gusts vary it by half its speed.', 0.3),
  humidity: share('Relative humidity. Mist begins at 0.9.', 0.6),
  temperatureC: number('Of the air.', { unit: '°C', default: 12, min: -60, max: 60 }),
  lapseCPerKm: number('How fast the air cools upward.', { unit: '°C/km', default: 6.5, min: 0, max: 5000 }),
  cloudCover: share('The share of the sky under cloud.', 0),
  convection: share('How unstable the air is. It heaps the clouds up, and with heavy rain it brings lightning.', 0),
  hazeVisibility: number('Overrides how far one sees through haze and mist; 0 lets the humidity decide.', {
    unit: 'm',
    min: 0,
    max: 1e9,
  }),
  climate: choice('Lets the weather run itself. It then sets the other fields in every tick.', CLIMATE_NAMES),
  gustAlong: inner(number('The gust along the wind, in standard deviations.')),
  gustAcross: inner(number('The gust across the wind, in standard deviations.')),
  driftX: inner(number('How far the air has moved since the start.', { unit: 'm' })),
  driftZ: inner(number('See `driftX`.', { unit: 'm' })),
  snowWindX: inner(number('The wind that the lying snow fell in, which shapes its drifts.', { unit: 'm/s' })),
  snowWindZ: inner(number('See `snowWindX`.', { unit: 'm/s' })),
})

type Conditions = Patch<typeof Weather>

function preset(
  rainMmPerHour: number,
  windX: number,
  gustiness: number,
  humidity: number,
  cloudCover: number,
): Conditions {
  return { rainMmPerHour, windX, windZ: 0, gustiness, humidity, cloudCover, convection: 0 }
}

/** Only the wintry ones set the temperature. */
export const WEATHER_PRESETS = {
  clear: preset(0, 0, 0.3, 0.6, 0),
  cloudy: preset(0, 2, 0.3, 0.7, 0.5),
  overcast: preset(0, 1.5, 0.3, 0.8, 1),
  drizzle: preset(1, 0.6, 0.3, 0.96, 1),
  rain: preset(6, 1.2, 0.4, 0.96, 1),
  downpour: preset(15, 2, 0.5, 0.97, 1),
  thunderstorm: { ...preset(40, 5, 0.8, 0.95, 1), convection: 1 },
  fog: preset(0, 0.4, 0.2, 1, 1),
  snow: { ...preset(1.5, 0.8, 0.4, 0.9, 1), temperatureC: -3 },
  blizzard: { ...preset(6, 14, 0.7, 0.97, 1), temperatureC: -10 },
} satisfies Record<string, Conditions>

export type WeatherPreset = keyof typeof WEATHER_PRESETS
