// One small world in which every feature is on at once, and in sight.
import { createWorld } from 'wetlight'

/** Sleet at dusk on ground that has snow on it already, so that rain, flakes, water and ice all show. */
const STORM = { rainMmPerHour: 12, windX: 9, gustiness: 0.4, humidity: 0.96, cloudCover: 0.8, temperatureC: 1.5 }

function addScenery(world, at) {
  world.set('ground', {
    ground: {
      profile: [
        [at(7).x, 0],
        [at(9).x, 0.6],
        [at(11).x, 0],
      ],
    },
    wettable: { snowMm: 0.8 },
  })
  const wall = { image: 'wall', normalImage: 'relief', width: 5, height: 4 }
  world.spawn({ name: 'wall', position: at(-3), sprite: wall, wettable: { substance: 'brick', snowMm: 5 } })
  world.spawn({ position: at(1, 0.3), sprite: { width: 2, height: 2.4, color: '#234', reflectance: 0.5 } })
  world.spawn({ position: at(-4, 3, 1), shelter: { width: 2, length: 2, substance: 'metal' } })
  world.spawn({ position: at(5, 2.5, -1), shelter: { shape: 'indoor', width: 2, length: 2 } })
  world.spawn({ position: at(-2, 0, 3.5), water: { width: 3, length: 2 } })
  world.spawn({ position: at(2, 0, 5), water: { kind: 'pond', medium: 'pond', width: 3, length: 3, capacityMm: 500 } })
  world.spawn({ position: at(-3, 0, 6), water: { width: 1, length: 1, waterMm: 10, iceMm: 8 } })
  world.spawn({ position: at(3, 0, -3), fog: { visibility: 30, top: 2 } })
  world.spawn({ position: at(-5.5, 0, 2), sprite: { color: '#4a3', width: 0.4 }, foliage: { part: 'grass' } })
  world.spawn({
    position: at(-5, 4, 2),
    sprite: { color: '#d82', width: 0.3, height: 0.3 },
    airBody: { preset: 'leaf' },
  })
}

function addLightAndFire(world, at) {
  world.spawn({ name: 'lamp', position: at(-2, 3, 2.5), light: { lumens: 40_000, kelvin: 2700 } })
  world.spawn({ position: at(4, 4, 1), light: { shape: 'cone', lumens: 15_000, color: '#8cf', mask: 3 } })
  world.spawn({
    name: 'walker',
    position: at(-1.2, 0, 2),
    capsule: {},
    sprite: { color: '#345', width: 0.5, height: 1.7, shadow: 'outline' },
  })
  world.spawn({ position: at(-3.5, 0, 1.5), block: { width: 0.6, height: 0.8, length: 0.6 } })
  world.spawn({ position: at(3, 0, 2), emitter: { preset: 'campfire' }, light: { lumens: 600 } })
  world.spawn({ position: at(0, 1, 3), flame: { size: 0.8 } })
  world.spawn({ name: 'rocket', position: at(-1, 4.5, 1), smoke: { width: 0.8 } })
  world.playEffect('bonfire', { ...at(5.5, 0, 0.5), scale: 0.7, seed: 1 })
}

/** Adds it all to a world, round an x. */
export function addEverything(world, x = 0) {
  const at = (offset, y = 0, z = 0) => ({ x: x + offset, y, z })
  world.setSky({ sunAltitudeDeg: 0.5 })
  world.setWeather(STORM)
  addScenery(world, at)
  addLightAndFire(world, at)
  world.step(12)
  world.playEffect('explosion', { ...at(2, 2, -2), scale: 0.4, seed: 2 })
  world.disturb({ x: x + 2, z: 5 })
  world.strike({ x: x + 60, z: -300 })
  world.step(18)
  return world
}

export function everything(x = 0, world = createWorld({ maxDrops: 300 })) {
  world.setCamera({ x, y: 1.5, height: 9, aspect: 1.5, lensDrops: 1, exposureLux: 1500 })
  return addEverything(world, x)
}

/** The same from the side, over a tile map with a cave. */
export function everythingInLevel() {
  const world = createWorld({ maxDrops: 300 })
  const kinds = { '#': { color: '#a08060' }, '/': { shape: 'slope', color: '#a08060' } }
  const rows = ['..........####', '..............', '......./......', '##############', '###.....######']
  world.spawn({ name: 'level', position: { x: -7, y: 3 }, tiles: { kinds, rows } })
  world.pour({ x: -3, y: 1, cubicMeters: 2 })
  world.spawn({ position: { x: -2, y: 2 }, spring: {} })
  world.setCamera({ projection: 'side', y: 1.5, height: 9, aspect: 1.5, lensDrops: 1, exposureLux: 1500 })
  return addEverything(world)
}

/** The same from above, in a town with a house, a pond and a treetop. */
export function everythingInTown() {
  const world = createWorld({ maxDrops: 300 })
  const kinds = {
    p: { height: 0, color: '#a09080' },
    i: { height: 0, roof: 2.5, color: '#806040' },
    '#': { color: '#a08060' },
    '~': { water: 1, color: '#305070' },
  }
  const rows = ['pppppppppp####', 'pppppppppp#ii#', 'pppppppppp#i##', ...Array(6).fill('p~~ppppppppppp')]
  world.spawn({ name: 'level', position: { x: -7, z: -3 }, tiles: { plane: 'top', kinds, rows } })
  const leaves = { t: { substance: 'foliage', color: '#408030' } }
  world.spawn({ position: { x: 2, z: 3 }, tiles: { plane: 'top', overhead: true, kinds: leaves, rows: ['tt'] } })
  world.setCamera({ projection: 'top', y: 0, z: 1, height: 9, aspect: 1.5, lensDrops: 1, exposureLux: 1500 })
  return addEverything(world)
}

function stripes(...colors) {
  const context = new OffscreenCanvas(8, 8).getContext('2d')
  colors.forEach((fillStyle, i) => Object.assign(context, { fillStyle }).fillRect(0, 4 * i, 8, 4))
  return context.canvas
}

export function setImages(renderer) {
  renderer.setImage('wall', stripes('#c53', '#7a9'))
  renderer.setImage('relief', stripes('#80a0f0', '#8080ff'))
}
