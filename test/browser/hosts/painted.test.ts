import { describe, expect, test } from 'vitest'
import { byDay, largestGap } from './alike'
import { box } from './pictures'
import { canvas, darken, phaser3, pixi, three } from './rigs'

describe.each(Object.entries({ pixi, phaser3, three, canvas }))('%s', (_, open) => {
  test('painted layers and ground keep their colours on a clear and an overcast day', async () => {
    const rig = await open()
    const sources = ['#ffffff', '#3fb080', '#1d212d'].map(
      (color, i) => rig.sprite(box(color, 30, 30), 30 + 40 * i, 30).source,
    )
    const ground = rig.sprite(box('#a08860', 100, 40), 70, 90).source
    const alone = rig.frame()
    const wet = byDay(rig)
    for (const [i, source] of sources.entries()) wet.layer(source, { substance: 'metal', z: [0, -200, 1][i] })
    wet.ground(ground)
    wet.light({ x: 50, y: rig.row(30), lumens: 3000 })
    for (const weather of ['clear', 'overcast']) {
      wet.world.setWeather(weather)
      expect(largestGap(rig.frame(), alone), weather).toBeLessThanOrEqual(2)
    }
  })
})

test("a layer's haze is its own, whatever its depth", async () => {
  const rig = await canvas()
  const wet = byDay(rig)
  wet.world.setWeather({ hazeVisibility: 100 })
  const looks = [{ z: -200 }, { z: -200, haze: 0 }, { z: -200, haze: 0.3 }, { z: -5, haze: 0.3 }]
  for (const [i, look] of looks.entries()) wet.layer(rig.sprite(box('#000', 20, 20), 20 + 30 * i, 30).source, look)
  const picture = rig.frame()
  const [byDepth, none, far, near] = looks.map((_, i) => picture.at(20 + 30 * i, 30)[1])
  expect(Math.max(none, Math.abs(far - near))).toBeLessThanOrEqual(2)
  expect(far).toBeGreaterThan(40)
  expect(byDepth).toBeGreaterThan(far + 40)
  expect(() => wet.layer(box('#000', 2, 2), { haze: 2 })).toThrow(/layer.haze/)
})

test.each(['downpour', 'snow'])(
  'in %s a layer is dry where a roof covers it, and gains nothing if all of it is',
  async (weather) => {
    const rig = await pixi()
    const wet = byDay(rig, { autoUpdate: false, maxDrops: 0, ambient: '#fff' })
    wet.world.setWeather(weather)
    wet.world.setWeather({ windX: 0 })
    wet.shelter({ x: 80 - 1250, y: 5, width: 2500, length: 400 })
    const [wall, crate] = [
      [160, 80, 40],
      [20, 30, 45],
    ].map(([width, x, y]) => wet.layer(rig.sprite(box('#b06040', width, 30), x, y).source, { substance: 'brick' }))
    wet.world.step(120)
    const gained = ({ entity }) => wet.world.get(entity).wettable.gainedMm
    expect(gained(crate)).toBe(0)
    expect(gained(wall)).toBeGreaterThan(0)
    const picture = rig.frame()
    // Wet brick is darker, and snow stands on its top edge.
    const [row, side] = weather === 'snow' ? [25, 1] : [35, -1]
    const meanRed = (left) =>
      Array.from({ length: 20 }, (_, i) => picture.at(left + i, row)[weather === 'snow' ? 2 : 0]).reduce(
        (a, b) => a + b,
      ) / 20
    expect(side * (meanRed(120) - meanRed(45))).toBeGreaterThan(15)
  },
)

async function wallOverPuddle(color) {
  const rig = await pixi()
  const wet = darken(byDay(rig, { ambient: '#6070c0', slope: 1 }))
  wet.ground(rig.sprite(box('#e0c080', 160, 60), 80, 90).source)
  wet.layer(rig.sprite(box(color, 40, 50), 60, 35).source, { unlit: true })
  wet.puddle({ x: 80, y: 85, width: 140, height: 40, waterMm: 30 })
  return rig
}

test('a puddle on bright painted ground shows the wall that it mirrors, and elsewhere the colour of the night', async () => {
  const rig = await wallOverPuddle('#0f0')
  const picture = rig.frame()
  const [wall, sky, ground] = [picture.at(60, 85), picture.at(105, 85), picture.at(80, 115)]
  expect(wall[1]).toBeGreaterThan(2 * wall[0])
  expect(sky[2] - sky[0]).toBeGreaterThan(ground[2] - ground[0] + 20)
})

test('dark art that is wet keeps its level, and keeps its hue beside a warm lamp', async () => {
  const rig = await phaser3()
  const wet = darken(byDay(rig, { ambient: '#fff' }))
  const { entity } = wet.layer(rig.sprite(box('#252a3a', 140, 50), 80, 35).source)
  const dry = rig.frame().at(130, 35)
  wet.world.set(entity, { wettable: { waterMm: 0.7, soakedMm: 0.3 } })
  const soaked = rig.frame().at(130, 35)
  for (const channel of [0, 1, 2]) expect(Math.abs(soaked[channel] - dry[channel])).toBeLessThanOrEqual(3)
  wet.light({ x: 40, y: 35, lumens: 1500, kelvin: 2700, bulb: 0, glow: 0 })
  const shareOfRed = ([red, green, blue]) => red / (red + green + blue)
  const whileWet = shareOfRed(rig.frame().at(55, 35))
  wet.world.set(entity, { wettable: { waterMm: 0, soakedMm: 0 } })
  expect(Math.abs(whileWet - shareOfRed(rig.frame().at(55, 35)))).toBeLessThan(0.02)
})

test.each([2, 3])('with pixelArt: %i, rain and lamplight are drawn in whole pixels of the art', async (size) => {
  const rig = await pixi()
  const wet = darken(byDay(rig, { pixelArt: size, autoUpdate: false }))
  wet.layer(rig.sprite(box('#888', 120, 60), 60, 30).source)
  wet.light({ x: 60, y: 20, lumens: 3000 })
  wet.world.setWeather('downpour')
  wet.world.step(10)
  const picture = rig.frame()
  const edges = new Set()
  for (let y = 0; y < 60; y++)
    for (let x = 1; x < 120; x++) if (Math.abs(picture.at(x, y)[1] - picture.at(x - 1, y)[1]) > 2) edges.add(x)
  expect(edges.size).toBeGreaterThan(30 / size)
  expect([...edges].filter((x) => x % size !== 0)).toEqual([])
})

test.each([2, 3])(
  'with pixelArt: %i, a sprite that is off the grid leaves no hole in the ground round it',
  async (size) => {
    const rig = await pixi()
    const ground = rig.sprite(box('#a08860', 160, 60), 80, 90).source
    const heroes = [0, 1, 2].map((i) => rig.sprite(box('#3fb080', 8, 14), 30 + 40 * i, 85 + i).source)
    const alone = rig.frame()
    const wet = byDay(rig, { pixelArt: size })
    wet.ground(ground)
    for (const hero of heroes) wet.layer(hero, { baseY: 100 })
    expect(largestGap(rig.frame(), alone)).toBeLessThanOrEqual(2)
  },
)

test('a red wall in a painted puddle is darker and bluer than red, so that the water does not read as blood', async () => {
  const rig = await wallOverPuddle('#b02020')
  const [red, , blue] = rig.frame().at(60, 85)
  expect(blue).toBeGreaterThan(red)
})

test('a lamp behind a round painted layer still lights it, and a flat one stays dark', async () => {
  const rig = await pixi()
  const wet = darken(byDay(rig, { ambient: '#000' }))
  wet.layer(rig.sprite(box('#fff', 20, 20), 50, 50).source, { z: 2, roundness: 0.8 })
  wet.layer(rig.sprite(box('#fff', 20, 20), 110, 50).source, { z: 2, roundness: 0 })
  wet.light({ x: 80, y: 50, baseY: 55, lumens: 3000, bulb: 0, glow: 0 })
  const picture = rig.frame()
  expect(picture.at(110, 50)[0]).toBeLessThan(10)
  expect(picture.at(50, 50)[0]).toBeGreaterThan(50)
})

test('rain on pixel art is a few hard lines with clear air between, and not a haze', async () => {
  async function shares(pixelArt) {
    const rig = await pixi()
    const wet = darken(byDay(rig, { ambient: '#6070c0', pixelArt, autoUpdate: false }))
    wet.world.setWeather({ rainMmPerHour: 30 })
    wet.world.step(90)
    const picture = rig.frame()
    const blues = Array.from({ length: 160 * 40 }, (_, i) => picture.at(i % 160, Math.floor(i / 160))[2])
    const air = Math.min(...blues)
    const count = (from, to) => blues.filter((blue) => blue - air > from && blue - air <= to).length / blues.length
    return { faint: count(4, 12), strong: count(25, 255) }
  }
  const [lines, streaks] = [await shares(true), await shares(false)]
  expect(lines.faint).toBeLessThan(streaks.faint / 2)
  expect(lines.strong).toBeGreaterThan(0.005)
  expect(lines.strong).toBeLessThan(0.3)
})
