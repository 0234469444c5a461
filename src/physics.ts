// The entry `wetlight/physics`: the pure formulas behind the engine. They give the same bits in every engine.
export { evaporationMmPerHour, vaporPressureKpa, visibility } from './physics/air'
export { colorFromKelvin } from './physics/color'
export { daylightLux } from './physics/daylight'
export { type SunAndMoon, sunAndMoon } from './physics/ephemeris'
export { speedOfSound } from './physics/lightning'
export { dropsPerCubicMeter, fallSpeed, rainExtinction } from './physics/rain'
export { flakeSpeed, snowExtinction, snowShare } from './physics/snow'
export { fresnel } from './physics/water'
