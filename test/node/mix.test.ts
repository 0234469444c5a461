import { expect, test } from 'vitest'
import { createPlayer, createWorld } from 'wetlight'
import { createMixer, createSound } from 'wetlight/audio'
import { errorOf } from '../support/errors'

/** A body whose ears are 1.8 m up, at 20 °C, where sound travels at 343.2 m/s. */
function listening(weather = {}, ...entities) {
  const world = createWorld({ maxDrops: 0 })
  world.setWeather({ temperatureC: 20, gustiness: 0, ...weather })
  world.possess(world.spawn({ name: 'hero', capsule: { height: 2, radius: 0.2 } }))
  for (const entity of entities) world.spawn(entity)
  return { world, mixer: createMixer(world) }
}

const mixOf = (...given) => listening(...given).mixer.read()
const roof = (substance) => ({ position: { y: 3 }, shelter: { width: 10, length: 10, substance } })
const room = { shelter: { shape: 'indoor', width: 6, length: 6, height: 3, substance: 'wood' } }

function fireAt(position, ...entities) {
  const scene = listening({}, { name: 'fire', position: { y: 1.8, ...position } }, ...entities)
  const source = scene.mixer.addSource({ entity: 'fire', sound: 'fire', range: 1000 })
  return { ...scene, source, heard: () => scene.mixer.read().sources[0] }
}

test('calm, dry weather is silent, and the mix is plain data', () => {
  const mix = mixOf()
  expect(Math.max(...Object.values(mix.layers))).toBe(0)
  expect(JSON.parse(JSON.stringify(mix))).toEqual(mix)
})

test('the listener is at the head of the possessed body, or else in the middle of the frame', () => {
  const { world, mixer } = listening()
  world.move('hero', 4, 1, 2)
  expect(mixer.read().listener).toEqual({ x: 4, y: 2.8, z: 2 })
  world.possess(null)
  world.setCamera({ x: -7, y: 3 })
  expect(mixer.read().listener).toEqual({ x: -7, y: 3, z: 0 })
})

test('the power of light rain follows its rate, and heavy rain takes over from it', () => {
  const [faint, twice, heavy] = [0.1, 0.2, 40].map((rainMmPerHour) => mixOf({ rainMmPerHour }).layers)
  expect((twice.lightRain / faint.lightRain) ** 2).toBeCloseTo(2, 1)
  expect([faint.heavyRain, heavy.lightRain]).toEqual([0, 0])
  expect(heavy.heavyRain).toBeGreaterThan(0.5)
})

test('a roof sounds by its substance, and cover comes by degrees', () => {
  const [metal, wood] = ['metal', 'wood'].map((substance) => mixOf({ rainMmPerHour: 10 }, roof(substance)).layers)
  expect([metal.roofWood, wood.roofMetal]).toEqual([0, 0])
  expect(wood.roofWood / metal.roofMetal).toBeCloseTo(0.45) // their `loudness` figures
  const { world, mixer } = listening({}, roof('metal'))
  const covers = [0, 4, 5.5, 12].map((x) => (world.move('hero', x, 0, 0), mixer.read().cover))
  expect([covers[0], covers[3]]).toEqual([1, 0])
  for (let i = 1; i < covers.length; i++) expect(covers[i]).toBeLessThan(covers[i - 1])
})

test('snow does not drum or patter, and lying snow dulls what is left', () => {
  const { world, mixer } = listening({ rainMmPerHour: 3, temperatureC: -10 }, roof('metal'))
  expect(mixer.read().layers).toMatchObject({ lightRain: 0, heavyRain: 0, roofMetal: 0, drips: 0 })
  expect(mixer.read().layers.snow).toBeGreaterThan(0.1)
  world.move('hero', 30, 0, 0)
  const [bare, white] = [0, 10].map((snowMm) => (world.set('ground', { wettable: { snowMm } }), mixer.read().cutoffHz))
  expect(white).toBeLessThan(bare / 2)
})

test('a roof drips on after the rain, and is not heard from far off', () => {
  const { world, mixer } = listening({ rainMmPerHour: 10 }, roof('metal'))
  world.step()
  world.setWeather({ rainMmPerHour: 0 })
  world.step(60)
  expect(mixer.read().layers.roofMetal).toBe(0)
  expect(mixer.read().layers.drips).toBeGreaterThan(0.1)
  world.move('hero', 50, 0, 0)
  expect(mixer.read().layers.drips).toBe(0)
})

test('a source loses 6 dB at twice the distance, and is panned from the camera', () => {
  const { world, heard, source } = fireAt({ x: 4 })
  expect(heard().gain / fireAt({ x: 8 }).heard().gain).toBeCloseTo(2)
  expect(heard().pan).toBeGreaterThan(0.1)
  world.setCamera({ x: 8 })
  expect(heard().pan).toBeLessThan(-0.1)
  expect(heard().gain).toBeCloseTo(1 / 4)
  source.set({ range: 3 })
  expect(heard().gain).toBe(0)
})

test('a wall, a room or a hill in the way muffles a source; one beside the way does not', () => {
  const wall = (x) => ({ position: { x }, block: { width: 0.3, height: 5, length: 8 } })
  const clear = fireAt({ x: 8 }).heard()
  const hill = fireAt({ x: 8 })
  hill.world.set('ground', {
    ground: {
      profile: [
        [0, 0],
        [4, 5],
        [8, 0],
      ],
    },
  })
  for (const { heard } of [fireAt({ x: 8 }, wall(4)), fireAt({ x: 8 }, room), hill]) {
    expect(heard().gain).toBeLessThan(clear.gain / 2)
    expect(heard().cutoffHz).toBeLessThan(clear.cutoffHz / 4)
  }
  expect(fireAt({ x: 8 }, wall(-4)).heard()).toEqual(clear)
  expect(fireAt({ x: 2 }, room).heard().muffling).toBe(0)
})

test.each([
  ['fire', -30, 343.2 / (343.2 - 30)],
  ['fire', 30, 343.2 / (343.2 + 30)],
  ['hero', 30, (343.2 + 30) / 343.2],
])("the %s moving at %d m/s shifts the pitch by Doppler's law", (mover, speed, rate) => {
  const { world, heard } = fireAt({ x: 200 })
  const { x, y } = world.get(mover).position
  for (let tick = 1; tick <= 90; tick++) {
    world.move(mover, x + (speed * tick) / 60, y, 0)
    world.step()
  }
  expect(heard().rate).toBeCloseTo(rate, 3)
})

test('a teleport shifts no pitch, and a source ends with its entity', () => {
  const { world, mixer, heard } = fireAt({ x: 200 })
  world.step(2)
  world.move('fire', 20, 1.8, 0)
  world.step()
  expect(heard().rate).toBe(1)
  world.despawn('fire')
  expect(mixer.read().sources).toEqual([])
})

test('thunder from 686 m joins the mix 2 s after the strike, and leaves it again', () => {
  const { world, mixer } = listening()
  world.strike({ x: 0, z: -686 })
  world.step(120)
  expect(mixer.read().thunder).toEqual([])
  world.step()
  expect(mixer.read().thunder).toMatchObject([{ distance: 686, seconds: 0 }])
  world.step(13 * 60)
  expect(mixer.read().thunder).toEqual([])
})

test('listening changes no hash', () => {
  const [heard, unheard] = [true, false].map((listens) => {
    const world = createWorld({ maxDrops: 200 })
    world.setWeather('thunderstorm')
    const entity = world.spawn(roof('metal'))
    world.on('tick', ({ tick }) => world.move(entity, tick / 10, 3, 0))
    const mixer = listens ? createMixer(world) : undefined
    mixer?.addSource({ entity, sound: 'fire' })
    world.strike({ x: 0, z: -50 })
    for (let tick = 0; tick < 30; tick++) {
      mixer?.read()
      world.step()
    }
    return world.hash('all')
  })
  expect(heard).toBe(unheard)
})

test('bad input is refused by name', () => {
  const { world, mixer } = listening()
  const add = (patch) => errorOf(() => mixer.addSource({ entity: 'hero', sound: 'fire', ...patch })).path
  expect([{ entity: 'heor' }, { gain: -1 }, { sound: 3 }, { rang: 1 }].map(add)).toEqual(
    ['entity', 'gain', 'sound', 'rang'].map((field) => `source.${field}`),
  )
  expect(mixer.read().sources).toEqual([])
  expect(errorOf(() => createMixer({})).path).toBe('world')
  expect(errorOf(() => createSound(world)).message).toContain('no Web Audio')
  expect(errorOf(() => createSound(world, { context: {} })).path).toBe('context')
  expect(errorOf(() => createSound(world, { samples: { wind: { buffer: 'a.ogg' } } })).path).toBe('samples.wind.buffer')
  mixer.dispose()
  expect(errorOf(() => mixer.read()).code).toBe('bad-call')
})

test('a replay thunders too, and only once after a seek back', () => {
  const { world } = listening()
  const recording = world.record()
  world.strike({ x: 0, z: -343.2 })
  world.step(90)
  const player = createPlayer(recording.stop())
  const mixer = createMixer(player.world)
  player.world.step(90)
  expect(mixer.read().thunder).toMatchObject([{ tick: 61 }])
  player.seek(30)
  expect(mixer.read().thunder).toEqual([])
  player.seek(90)
  expect(mixer.read().thunder).toMatchObject([{ tick: 61 }])
})
