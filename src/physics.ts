// The entry `wetlight/physics`: the pure formulas behind the engine. They give the same bits in every engine.
export { evaporationMmPerHour, vaporPressureKpa, visibility } from './physics/air'
export { colorFromKelvin } from './physics/color'
export { airMass, cloudTransmittance, daylightLux } from './physics/daylight'
export { type SunAndMoon, sunAndMoon } from './physics/ephemeris'
export { dropSizeSlope, dropsPerCubicMeter, fallSpeed, rainExtinction, splashNumber } from './physics/rain'
export { limitingMagnitude } from './physics/night'
export { rainbowRadiusDeg } from './physics/rainbow'
export { deepWaterAlbedo, fresnel, waterTransmittance, wetAlbedo } from './physics/water'
