import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import * as physics from 'wetlight/physics'
import { airMass, cloudTransmittance } from '../../src/physics/daylight'
import { dropSizeSlope, splashNumber } from '../../src/physics/rain'
import { MEDIA, wetAlbedo } from '../../src/physics/water'
import { expectWithin } from '../support/numbers'

function table(name) {
  const { tolerance, columns, rows } = JSON.parse(
    readFileSync(new URL(`../reference/${name}.json`, import.meta.url), 'utf8'),
  )
  expect(rows.length).toBeGreaterThan(2)
  return { tolerance, cases: rows.map((row) => Object.fromEntries(columns.map((column, i) => [column, row[i]]))) }
}

const radians = (degrees) => (degrees * Math.PI) / 180

function degreesApart(altitudeA, azimuthA, altitudeB, azimuthB) {
  const [a, b] = [radians(altitudeA), radians(altitudeB)]
  const cosine = Math.sin(a) * Math.sin(b) + Math.cos(a) * Math.cos(b) * Math.cos(radians(azimuthA - azimuthB))
  return (Math.acos(Math.min(1, cosine)) * 180) / Math.PI
}

describe('against independent tables', () => {
  test('drops fall at their measured speeds', () => {
    const { cases, tolerance } = table('gunn-kinzer')
    for (const { diameterMm, speedMps } of cases) {
      const allowed = Math.max(tolerance.absolute, tolerance.relative * speedMps)
      expect(Math.abs(physics.fallSpeed(diameterMm) - speedMps), `${diameterMm} mm`).toBeLessThanOrEqual(allowed)
    }
  })

  test('air mass', () => {
    const { cases, tolerance } = table('air-mass')
    for (const each of cases) expectWithin(airMass(each.elevationDeg), each.airMass, tolerance.relative)
  })

  test('vapour pressure over water and ice', () => {
    const { cases, tolerance } = table('vapour-pressure')
    for (const { temperatureC, over, pressureKpa } of cases) {
      expectWithin(physics.vaporPressureKpa(temperatureC, over), pressureKpa, tolerance.relative)
    }
  })

  test('daylight from noon to the end of twilight', () => {
    for (const { elevationDeg, lux, toleranceFactor } of table('twilight-illuminance').cases) {
      const ratio = physics.daylightLux(elevationDeg) / lux
      expect(Math.max(ratio, 1 / ratio), `${elevationDeg}°`).toBeLessThanOrEqual(toleranceFactor)
    }
  })

  test('the colours of black bodies', () => {
    const { cases, tolerance } = table('planckian')
    for (const { kelvin, linearSrgb } of cases) {
      const errors = physics.colorFromKelvin(kelvin).map((channel, i) => Math.abs(channel - linearSrgb[i]))
      expect(Math.max(...errors), `${kelvin} K`).toBeLessThanOrEqual(tolerance.linearSrgbAbsolute)
    }
  })

  test('sun and moon', () => {
    const { cases, tolerance } = table('sky')
    for (const row of cases) {
      const seen = physics.sunAndMoon(Date.parse(row.utc), row.latitudeDeg, row.longitudeDeg)
      const sun = degreesApart(seen.sunAltitudeDeg, seen.sunAzimuthDeg, row.sunAltitudeDeg, row.sunAzimuthDeg)
      const moon = degreesApart(seen.moonAltitudeDeg, seen.moonAzimuthDeg, row.moonAltitudeDeg, row.moonAzimuthDeg)
      expect(sun, row.utc).toBeLessThanOrEqual(tolerance.sunSeparationDeg)
      expect(moon, row.utc).toBeLessThanOrEqual(tolerance.moonSeparationDeg)
      expect(Math.abs(seen.moonFraction - row.moonIlluminatedFraction)).toBeLessThanOrEqual(
        tolerance.moonIlluminatedFraction,
      )
    }
  })

  test('what water absorbs', () => {
    const { cases, tolerance } = table('water-absorption')
    for (const { wavelengthNm, absorptionPerM } of cases) {
      const absorption = MEDIA.clear.absorption[[650, 550, 450].indexOf(wavelengthNm)]
      expectWithin(absorption, absorptionPerM, tolerance.relative)
    }
  })
})

test.each([
  ['dropSizeSlope', [10], 2.528],
  ['dropsPerCubicMeter', [1, 1], 32.3],
  ['dropsPerCubicMeter', [50, 1], 731.2],
  ['rainExtinction', [10], 0.001557],
  ['visibility', [0.003912], 1000],
  ['splashNumber', [1, 3.997], 117.6],
  ['splashNumber', [2, 6.548], 366.6],
  ['evaporationMmPerHour', [20, 20, 0.5, 2], 4.75 / 24],
  ['evaporationMmPerHour', [10, 10, 0.9, 1], 0.33 / 24],
  ['cloudTransmittance', [10], 0.471],
  ['fresnel', [1], 0.0204],
  ['fresnel', [Math.cos(radians(80))], 0.348],
  ['wetAlbedo', [0.3], 0.171],
])('%s(%j) is %f, as worked out by hand', (name, args, expected) => {
  const formulas = { ...physics, cloudTransmittance, dropSizeSlope, splashNumber, wetAlbedo }
  expectWithin(formulas[name](...args), expected, 0.003)
})
