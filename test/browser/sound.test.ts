// Renders the real Web Audio graph offline, and measures the samples.
import { expect, test } from 'vitest'
import { userEvent } from 'vitest/browser'
import { createWorld } from 'wetlight'
import { createSound } from 'wetlight/audio'
import { errorOf } from '../support/errors'

/** A tick is then exactly four of Web Audio's blocks. */
const RATE = 30_720

async function render({ weather = {}, entities = [], seconds = 1.5, samples, begin, isPaused = () => false }) {
  const world = createWorld({ maxDrops: 0 })
  world.setWeather({ temperatureC: 20, gustiness: 0, ...weather })
  world.possess(world.spawn({ capsule: { height: 1.8, radius: 0.2 } }))
  for (const entity of entities) world.spawn(entity)
  const context = new OfflineAudioContext(2, seconds * RATE, RATE)
  const sound = createSound(world, { context, samples })
  sound.output.connect(context.destination)
  begin?.(world, sound)
  world.step()
  for (let frame = 1; frame < seconds * 20; frame++) {
    context.suspend(frame / 20).then(() => {
      if (!isPaused(frame / 20)) world.step(3)
      context.resume()
    })
  }
  const buffer = await context.startRendering()
  return { left: buffer.getChannelData(0), right: buffer.getChannelData(1) }
}

const between = (wave, from, to) => wave.subarray(from * RATE, to && to * RATE)
const rms = (wave) => Math.sqrt(wave.reduce((sum, value) => sum + value * value, 0) / wave.length)
const peak = (wave) => wave.reduce((most, value) => Math.max(most, Math.abs(value)), 0)
const onset = (wave) => wave.findIndex((value) => Math.abs(value) > 1e-3) / RATE
const steady = async (scene) => between((await render(scene)).left, 0.5)

/** The pitch of the sine whose steps are as large for its level. */
function brightnessHz(wave) {
  const steps = wave.subarray(1).map((value, i) => value - wave[i])
  return (RATE / Math.PI) * Math.asin(rms(steps) / rms(wave) / 2)
}

/** Half a second of each pitch in turn. */
function tones(...pitches) {
  const buffer = new AudioBuffer({ length: (pitches.length * RATE) / 2, sampleRate: RATE })
  const wave = buffer.getChannelData(0)
  wave.forEach((_, i) => (wave[i] = 0.5 * Math.sin((2 * Math.PI * pitches[Math.floor((2 * i) / RATE)] * i) / RATE)))
  return buffer
}

const roof = (substance) => ({ position: { y: 3 }, shelter: { width: 10, length: 10, substance } })
const room = { shelter: { shape: 'indoor', width: 6, length: 6, height: 3, substance: 'concrete' } }
const strikeAt = (meters) => (world) => world.strike({ x: 0, z: -meters })

test('heavier rain and stronger wind are louder, from silence up', async () => {
  for (const [field, values] of Object.entries({ rainMmPerHour: [0, 1, 6, 15, 60], windX: [0, 3, 10, 25] })) {
    const levels = []
    for (const value of values) levels.push(rms(await steady({ weather: { [field]: value } })))
    expect(levels[0]).toBe(0)
    for (let i = 1; i < levels.length; i++) expect(levels[i]).toBeGreaterThan(1.3 * levels[i - 1])
  }
})

test('cover is duller, a room duller and quieter still, and metal louder and brighter than concrete', async () => {
  const waves = []
  for (const entities of [[], [roof('concrete')], [room], [roof('metal')]])
    waves.push(await steady({ weather: { rainMmPerHour: 15 }, entities }))
  const [open, concrete, indoors, metal] = waves
  expect(brightnessHz(concrete)).toBeLessThan(0.6 * brightnessHz(open))
  expect(brightnessHz(metal)).toBeLessThan(0.7 * brightnessHz(open))
  expect(brightnessHz(indoors)).toBeLessThan(0.8 * brightnessHz(concrete))
  expect(rms(indoors)).toBeLessThan(0.6 * rms(open))
  expect(rms(metal)).toBeGreaterThan(1.5 * rms(concrete))
  expect(brightnessHz(metal)).toBeGreaterThan(brightnessHz(concrete))
})

test('snow is heard, far more softly than the same water as rain', async () => {
  const snow = rms(await steady({ weather: { rainMmPerHour: 3, temperatureC: -10 } }))
  expect(snow).toBeGreaterThan(0.001)
  expect(snow).toBeLessThan(rms(await steady({ weather: { rainMmPerHour: 3 } })) / 3)
})

test('thunder comes after distance over the speed of sound, softer and duller from farther off', async () => {
  const near = (await render({ seconds: 1.5, begin: strikeAt(171.6) })).left
  const far = (await render({ seconds: 3, begin: strikeAt(686.4) })).left
  expect(Math.abs(onset(near) - 0.5)).toBeLessThan(1 / 60)
  expect(Math.abs(onset(far) - 2)).toBeLessThan(1 / 60)
  expect(rms(between(far, 2))).toBeLessThan(rms(between(near, 0.5)))
  expect(brightnessHz(between(far, 2))).toBeLessThan(0.7 * brightnessHz(between(near, 0.5)))
})

test('a pause holds thunder on its way', async () => {
  const { left } = await render({ seconds: 2.5, begin: strikeAt(343.2), isPaused: (at) => at > 0.22 && at < 1.22 })
  expect(Math.abs(onset(left) - 2)).toBeLessThan(1 / 60)
})

test('it falls silent when the world stops, and comes back with it', async () => {
  const { left } = await render({ weather: { rainMmPerHour: 15 }, seconds: 3, isPaused: (at) => at > 1 && at < 2 })
  expect(peak(between(left, 1.7, 2))).toBeLessThan(1e-4)
  expect(rms(between(left, 0.5, 1))).toBeGreaterThan(0.03)
  expect(rms(between(left, 2.5)) / rms(between(left, 0.5, 1))).toBeCloseTo(1, 0)
})

test('nothing clips, in a hurricane under sheet metal with ten strikes and ten fires', async () => {
  const { left, right } = await render({
    weather: { rainMmPerHour: 300, windX: 80, gustiness: 1 },
    entities: [roof('metal')],
    begin(world, sound) {
      for (let i = 0; i < 10; i++) {
        world.strike({ x: i, z: -30 })
        sound.addSource({ entity: world.spawn({ position: { x: 1, y: 1 } }), sound: 'fire', gain: 3 })
      }
    },
  })
  for (const wave of [left, right]) {
    expect(peak(wave)).toBeGreaterThan(0.8)
    expect(peak(wave)).toBeLessThan(0.96)
  }
})

test('a fire on the right is louder in the right ear, and ends when it is removed', async () => {
  const { left, right } = await render({
    seconds: 2,
    begin(world, sound) {
      const fire = sound.addSource({ entity: world.spawn({ position: { x: 8 } }), sound: 'fire' })
      world.on('tick', ({ tick }) => tick === 60 && fire.remove())
    },
  })
  expect(rms(between(left, 0.5, 1))).toBeGreaterThan(0.001)
  expect(rms(between(right, 0.5, 1))).toBeGreaterThan(2 * rms(between(left, 0.5, 1)))
  expect(peak(between(right, 1.8))).toBe(0)
})

test("a game's sample plays from its beginning, then between its loop points", async () => {
  const samples = { heavyRain: { buffer: tones(300, 1000, 3000), loopStart: 0.5, loopEnd: 1 } }
  const { left } = await render({ weather: { rainMmPerHour: 40 }, samples, seconds: 2 })
  expect(brightnessHz(between(left, 0.3, 0.5))).toBeCloseTo(300, -1)
  expect(brightnessHz(between(left, 0.6))).toBeCloseTo(1000, -1)
})

test('a 1000 Hz horn that nears at a tenth of the speed of sound is heard at 1111 Hz', async () => {
  const { left } = await render({
    seconds: 2,
    samples: { horn: { buffer: tones(1000) } },
    begin(world, sound) {
      const entity = world.spawn({ position: { x: 150, y: 1.6 } })
      world.set(entity, { position: { x: 150 - 2 * 34.32 } }, { over: 2 })
      sound.addSource({ entity, sound: 'horn', radius: 200, range: 1000 })
    },
  })
  expect(brightnessHz(between(left, 1.3))).toBeCloseTo(1111, -1)
})

test('unknown sounds and impossible loops are refused', () => {
  const world = createWorld()
  const context = new OfflineAudioContext(2, 128, RATE)
  const loop = (points) => () => createSound(world, { context, samples: { wind: { buffer: tones(300), ...points } } })
  expect(errorOf(loop({ loopEnd: 2 })).path).toBe('samples.wind.loopEnd')
  expect(errorOf(loop({ loopStart: 0.3, loopEnd: 0.2 })).path).toBe('samples.wind.loopEnd')
  const sound = createSound(world, { context })
  expect(errorOf(() => sound.addSource({ entity: 'ground', sound: 'fier' })).message).toContain('"fire"')
})

test("it waits for a gesture, and leaves the game's context open", async () => {
  const context = new AudioContext()
  await context.suspend()
  const world = createWorld({ maxDrops: 0 })
  const sound = createSound(world, { context })
  world.step(10)
  await new Promise((resolve) => setTimeout(resolve, 100))
  expect(context.state).toBe('suspended')
  await userEvent.click(document.documentElement)
  await expect.poll(() => context.state, { timeout: 60_000 }).toBe('running')
  sound.dispose()
  expect(context.state).toBe('running')
  await context.close()
})

test('a blast comes at the speed of sound, is deeper than a crack and dies away; a sample replaces it', async () => {
  const play = (name, z, samples) => render({ samples, begin: (world) => world.playEffect(name, { y: 1.6, z }) })
  const [blast, crack] = [(await play('explosion', -68.6)).left, (await play('impact', -3)).left]
  expect(onset(blast)).toBeGreaterThanOrEqual(0.2)
  expect(onset(blast)).toBeLessThan(0.26) // the world is stepped every 0.05 s
  expect(rms(between(blast, 1.3))).toBeLessThan(0.5 * rms(between(blast, 0.25, 0.45)))
  expect(brightnessHz(between(crack, 0.05, 0.1))).toBeGreaterThan(2 * brightnessHz(between(blast, 0.25, 0.45)))
  const own = (await play('explosion', -3, { blast: { buffer: tones(1000, 1000) } })).left
  expect(Math.abs(brightnessHz(between(own, 0.2, 0.6)) - 1000)).toBeLessThan(105) // each has a pitch of its own
})
