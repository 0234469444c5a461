// Small tile levels, drawn as text.
import { createWorld } from 'wetlight'

export const KINDS = {
  '#': {},
  g: { substance: 'grass' },
  s: { substance: 'sand' },
  i: { substance: 'ice' },
  m: { substance: 'metal' },
  '=': { shape: 'platform', substance: 'wood' },
  '/': { shape: 'slope', left: 0, right: 1 },
  '\\': { shape: 'slope', left: 1, right: 0 },
  h: { shape: 'slope', left: 0.25, right: 0.5 },
  x: { stopsRain: false },
  '~': { shape: 'empty' },
}

/** Its left edge is at x = 0, and the top of its last row at y = 0. */
export function mapOf(rows, more = {}) {
  return { name: 'level', position: { y: rows.length - 1 }, tiles: { kinds: KINDS, rows }, ...more }
}

/** The camera has all of it in sight, and the wind is steady. */
export function levelOf(rows, weather = {}, options = {}) {
  const world = createWorld({ maxDrops: 0, ...options })
  const [width, height] = [rows[0].length, rows.length + 4]
  world.setWeather({ gustiness: 0, windX: 0, windZ: 0, ...weather })
  world.setCamera({ projection: 'side', x: width / 2, y: height / 2 - 1, height, aspect: Math.min(10, width / height) })
  world.spawn(mapOf(rows))
  return world
}

/** Open ground from x = 0 to 10, and a sealed cave from 11 to 15 under a roof whose top is at y = 4. */
export const CAVE = ['..........######', '..........######', '..........#....#', '..........#....#', '################']

/** A drop falls at 5.2 m/s and carries nine tenths of the wind. */
export const leanIn = (windX) => (0.9 * windX) / 5.2
