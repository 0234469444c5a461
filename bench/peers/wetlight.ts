// The same work through wetlight's public entries, with its whole pipeline.
import { type World, createWorld } from 'wetlight'
import { HEIGHT, type Player, WIDTH, playWorld } from '../frames'
import { LIGHT_REACH, lightAt, spotOf } from './work'

/** At this height of the frame, a falling drop is a streak of about 20 of 1080 pixels. */
const FRAME_METERS = 14
const PER_PIXEL = FRAME_METERS / HEIGHT

/** Rain fills a box that is larger than the view, so more is asked for than is to be counted in sight. */
const DROPS_ASKED = 1.25
const STREAKS_ASKED = 1.15

function place({ x, y }: { x: number; y: number }): [x: number, y: number] {
  return [(x - WIDTH / 2) * PER_PIXEL, (HEIGHT - y) * PER_PIXEL]
}

function night(maxDrops: number): World {
  const world = createWorld({ maxDrops })
  world.setSky({ sunAltitudeDeg: -18 })
  world.setCamera({
    projection: 'oblique',
    slope: 0.02,
    y: FRAME_METERS / 2,
    height: FRAME_METERS,
    aspect: WIDTH / HEIGHT,
    exposureLux: 20,
  })
  return world
}

/** Four lamps and four roofs. */
function rainyNight(maxDrops: number, isRaining: boolean): World {
  const world = night(maxDrops)
  world.setWeather({ rainMmPerHour: isRaining ? 60 : 0, windX: 1.2, cloudCover: 1 })
  for (const x of [-8, -3, 2, 7]) {
    world.spawn({ position: { x, y: 6, z: 2 }, light: { lumens: 5000, range: 10 } })
    world.spawn({ position: { x: x + 1, y: 2.5, z: 3 }, shelter: { width: 1.5, length: 3 } })
  }
  world.step(120)
  return world
}

function dropsInSight({ components: { drop } }: World): number {
  let count = 0
  for (let row = 0; row < drop.count; row++)
    count += Number(Math.abs(drop.x[row]) < (WIDTH * PER_PIXEL) / 2 && drop.y[row] - 0.02 * drop.z[row] < FRAME_METERS)
  return count
}

export function wetlightDrops(count: number): Player {
  const world = rainyNight(Math.round(DROPS_ASKED * count), count > 0)
  const live = (): string =>
    `${dropsInSight(world)} drops in sight of ${world.stats.drops}, ${world.stats.droplets} droplets`
  return playWorld({ world, options: { streaks: 0 }, live })
}

export function wetlightStreaks(count: number): Player {
  const options = { streaks: Math.round(STREAKS_ASKED * count) }
  return playWorld({ world: rainyNight(0, count > 0), options, live: ({ stats }) => `${stats.streaks} streaks` })
}

export function wetlightLights(count: number): Player {
  const world = night(0)
  const range = LIGHT_REACH * PER_PIXEL
  world.spawn({ position: { y: -1 }, sprite: { width: 30, height: 20, color: '#999' } })
  for (let i = 0; count > 0 && i < 64; i++) {
    const [x, y] = place(spotOf(i + 0.37))
    world.spawn({ position: { x, y: y - 0.5, z: 0.3, rotationDeg: 40 * i }, capsule: { height: 1, radius: 0.15 } })
  }
  // Its range is longer by its distance from the wall, so that it lights the same circle there.
  const light = { lumens: 8000 / count ** 0.7, kelvin: 3000, range: Math.hypot(range, 0.8), sourceRadius: 0.1, bulb: 0 }
  const lights = Array.from({ length: count }, () => world.spawn({ light }))
  const move = (): void => lights.forEach((each, i) => world.move(each, ...place(lightAt(i, world.tick)), 0.8))
  move()
  const player = playWorld({
    world,
    live: ({ stats }) => `${stats.lights} lights, ${world.components.capsule.count} capsules`,
  })
  const { frame } = player
  return Object.assign(player, { frame: () => (move(), frame()) })
}
