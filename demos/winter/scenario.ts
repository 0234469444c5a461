// The rainy night's street through a winter's night and day. Only the weather's few figures change.
import type { Description, Scenario } from 'wetlight'
import { art } from '../art/placing'
import { rainyNight } from '../rainy-night/scenario'

/** A world hour takes five seconds, so the whole takes two minutes. */
const PACE = 720
export const ROUND = { every: 120 }

const SLEET = { rainMmPerHour: 3, temperatureC: 2.2, humidity: 0.95, cloudCover: 1, windX: 2, gustiness: 0.4 }

/** Something for the snow to drift behind. Its picture is its front, so its block lies behind that. */
function crate(x: number, z: number, scale: number): Description[] {
  const name = `crate at ${x}`
  return [
    { name, position: { x, z, scale }, sprite: art('crate'), wettable: { substance: 'wood' } },
    { parent: name, position: { z: -0.42 }, block: { width: 0.96, height: 0.98, length: 0.8 } },
  ]
}

/** The trees are bare, and the walker is too warm for snow. The far houses carry it, though they never look wet. */
function forWinter(entity: Description): Description {
  if (entity.name === 'walker') return { ...entity, wettable: { ...entity.wettable, warmthC: 18 } }
  if (entity.sprite?.frame === 'tree') return { ...entity, sprite: { ...entity.sprite, frame: 'boughs' } }
  return entity.sprite && (entity.position?.z ?? 0) < -10 ? { wettable: { substance: 'brick' }, ...entity } : entity
}

export const winter: Scenario = {
  ...rainyNight,
  seed: 'winter',
  pace: PACE,
  weather: SLEET,
  sky: { ...rainyNight.sky, utc: '2024-02-20T17:00:00Z' },
  entities: [...(rainyNight.entities ?? []).map(forWinter), ...crate(-7.6, 4.9, 0.7), ...crate(2.2, 5.3, 0.62)],
  timeline: [
    { at: 5, ...ROUND, weather: { temperatureC: -4, rainMmPerHour: 2.8, humidity: 0.9, windX: 5 }, over: 7 },
    { at: 32, ...ROUND, weather: { rainMmPerHour: 0, cloudCover: 0, windX: 0.2, temperatureC: -8 }, over: 6 },
    { at: 74, ...ROUND, weather: { temperatureC: 15, humidity: 0.7, cloudCover: 0.25, windX: 2 }, over: 10 },
    { at: 112, ...ROUND, weather: SLEET, over: 8 },
  ],
}
