import { beforeAll, expect, test } from 'vitest'
import { loadScenario } from 'wetlight'
import { CHAPTERS, YEAR_SECONDS } from '../../demos/showpiece/chapters'
import { showpiece } from '../../demos/showpiece/scenario'

const seen = {}

function look(world) {
  const { rainMmPerHour, windX, temperatureC, cloudCover, hazeVisibility } = world.weather
  return {
    ...{ rainMmPerHour, windX, temperatureC, cloudCover, hazeVisibility },
    sun: [world.sky.sunAltitudeDeg, world.sky.sunAzimuthDeg],
    camera: [world.camera.x, world.camera.y, world.camera.height, world.camera.exposureLux],
    lampLux: world.lightAt(-2.6, 2, 1.5).lux - world.sky.lux,
    sight: world.visibilityAt(0, 1, 2),
    snowMm: world.get('ground').wettable.snowMm,
    leaves: world.get('right tree leaves-2').sprite,
  }
}

beforeAll(() => {
  const world = loadScenario({ ...showpiece, maxDrops: 100 })
  for (const { title, best } of [{ title: 'start', best: 0 }, ...CHAPTERS, { title: 'end', best: YEAR_SECONDS }]) {
    world.step(Math.round(best * world.tickRate) - world.tick)
    seen[title] = look(world)
  }
})

test('each chapter shows what it is named for', () => {
  const { Sunset, Lamps, Storm, Fog, Snow, Thaw, Dawn, Noon } = seen
  expect([Sunset, Lamps, Thaw, Dawn].map(({ sun }) => sun[0] > 0)).toEqual([true, false, false, true])
  expect(Lamps.lampLux).toBeGreaterThan(50)
  expect(Storm.rainMmPerHour).toBeGreaterThan(15)
  expect(Fog.sight).toBeLessThan(50)
  expect(Snow.snowMm).toBeGreaterThan(2)
  expect(Thaw.snowMm).toBeLessThan(Snow.snowMm / 2)
  expect(Dawn.snowMm).toBe(0)
  expect([Snow, Thaw, Noon].map(({ leaves }) => leaves.opacity)).toEqual([0, 0, 1])
})

test('the year ends as it began', () => {
  const rounded = (values) =>
    JSON.stringify(values, (_, value) => (value?.toFixed ? Number(value.toPrecision(3)) : value))
  // The clouds have drifted, and their shadows with them.
  expect(rounded({ ...seen.end, lampLux: 0 })).toBe(rounded({ ...seen.start, lampLux: 0 }))
})
