import { describe, expect, test } from 'vitest'
import { layer, open as openMap, sheet, tmx } from '../../support/maps'
import { largestGap } from './alike'
import { RAIN_MM_PER_HOUR, downpour, figure, flicker } from './levels'
import { box, paint, warnings } from './pictures'
import { HEIGHT, WIDTH, canvas, phaser, phaser3, pixi, pixi7, three } from './rigs'

// A meadow on the left, and a cave on the right that is open to it.
const ROWS = ['........', '....####', '.......#', '.......#', '########', '########']
const SIZE = 20
const SIDE = { view: 'side', pixelsPerMeter: SIZE, groundY: undefined, slope: undefined }
const [MEADOW, CAVE, ROCK] = [
  [5, 42, 50, 24],
  [112, 46, 24, 22],
  [10, 100, 140, 18],
]

const art = () =>
  paint(WIDTH, HEIGHT, (context) => {
    Object.assign(context, { fillStyle: '#243044' }).fillRect(0, 0, WIDTH, HEIGHT)
    context.fillStyle = '#b09870'
    ROWS.forEach((cells, row) =>
      [...cells].forEach((cell, column) => cell === '#' && context.fillRect(SIZE * column, SIZE * row, SIZE, SIZE)),
    )
  })

/** PixiJS and Phaser hand over their whole picture. The others are given it as a layer, and each actor's own. */
function attachTo(rig, picture, options) {
  const wet = rig.attach({ ...SIDE, ...options })
  const hasTree = !!(rig.app ?? rig.scene)
  if (!hasTree) wet.layer(picture.source)
  const level = wet.tiles({ x: 0, y: rig.row(0), size: SIZE, kinds: { '#': { substance: 'stone' } }, rows: ROWS })
  const actor = ({ object, source }, more) => wet.actor(object, hasTree ? more : { source, ...more })
  return { wet, level, actor }
}

describe.each(Object.entries({ pixi, pixi7, phaser, phaser3, three, canvas }))('a side view in %s', (_, open) => {
  test('keeps the picture on a dry day, rains in the open alone, follows digging, and leaves no trace', async () => {
    const rig = await open()
    const picture = rig.sprite(art(), WIDTH / 2, HEIGHT / 2)
    const alone = rig.frame()
    const { wet, level } = attachTo(rig, picture)
    expect(largestGap(rig.frame(), alone)).toBeLessThanOrEqual(2)

    downpour(wet, 3)
    const [meadow, cave, rock] = flicker(rig, wet, [MEADOW, CAVE, ROCK])
    expect(meadow).toBeGreaterThan(0.03)
    expect([cave, rock]).toEqual([0, 0])
    expect(wet.rainAt(30, rig.row(70))).toBe(RAIN_MM_PER_HOUR)
    expect(wet.rainAt(125, rig.row(70))).toBe(0)
    expect([wet.solidAt(125, rig.row(30)), wet.solidAt(125, rig.row(50))]).toEqual([true, false])
    expect(wet.floorAt(125, rig.row(50))).toMatchObject({ y: rig.row(80), substance: 'stone', waterMm: 0 })
    expect(wet.floorAt(125, rig.row(5)).waterMm).toBeGreaterThan(0)

    wet.world.setTiles(level.entity, { column: 5, row: 1, rows: ['..'] })
    expect(wet.rainAt(125, rig.row(70))).toBe(RAIN_MM_PER_HOUR)
    wet.world.step(60)
    expect(flicker(rig, wet, [CAVE])[0]).toBeGreaterThan(0.03)

    wet.dispose()
    expect(largestGap(rig.frame(), alone)).toBe(0)
    expect(warnings()).toEqual([])
  })

  test('an actor darkens in the open, and stays dry in the cave and under a lift, until that moves off', async () => {
    const rig = await open()
    const picture = rig.sprite(art(), WIDTH / 2, HEIGHT / 2)
    const figures = [15, 55, 125].map((x) => figure(rig, '#e0a060', 12, 30, x, 65))
    const lift = figure(rig, '#604020', 40, 8, 55, 30)
    const { wet, actor } = attachTo(rig, picture)
    const [inTheOpen, underLift, inTheCave] = figures.map((one) => actor(one))
    wet.solid(lift.object, { substance: 'wood' })
    rig.frame()
    downpour(wet, 20)
    expect(inTheOpen.wetness).toBeGreaterThan(0.5)
    expect([underLift.wetness, inTheCave.wetness]).toEqual([0, 0])
    expect(wet.floorAt(55, rig.row(10))).toMatchObject({ y: expect.closeTo(rig.row(26), 3), substance: 'wood' })

    wet.world.setWeather({ rainMmPerHour: 0 })
    wet.world.step(120)
    const after = rig.frame()
    expect(after.at(125, 65)[0] - after.at(15, 65)[0]).toBeGreaterThan(15)

    lift.moveTo(120, 10)
    rig.frame()
    downpour(wet, 5)
    expect(underLift.wetness).toBeGreaterThan(0.1)
  })

  test("by night a lamp lights what is near it, and an actor's ambient keeps it readable", async () => {
    const rig = await open()
    const picture = rig.sprite(art(), WIDTH / 2, HEIGHT / 2)
    const [hero, other] = [100, 125].map((x) => figure(rig, '#fff', 12, 30, x, 65))
    const { wet, actor } = attachTo(rig, picture, { ambient: '#202020' })
    actor(hero, { ambient: '#c0c0c0' })
    actor(other)
    wet.world.setSky({ sunAltitudeDeg: -30 })
    const dark = rig.frame()
    expect(dark.at(100, 65)[1]).toBeGreaterThan(0xb0)
    expect(dark.at(125, 65)[1]).toBeLessThan(0x60)
    wet.light({ x: 20, y: rig.row(65), lumens: 800 })
    const lit = rig.frame()
    const gain = (x) => lit.at(x, 88)[0] - dark.at(x, 88)[0]
    expect(gain(20)).toBeGreaterThan(30)
    expect(gain(20)).toBeGreaterThan(3 * gain(150))
  })

  test('a pool is water in a box, which tints the picture and soaks an actor', async () => {
    const rig = await open()
    const picture = rig.sprite(art(), WIDTH / 2, HEIGHT / 2)
    const hero = figure(rig, '#fff', 8, 30, 35, 55)
    const { wet, actor } = attachTo(rig, picture)
    const before = rig.frame().at(15, 72)
    const pool = wet.pool({ x: 0, y: rig.row(57), width: 70, height: 23 })
    const swimmer = actor(hero)
    rig.frame()
    wet.world.step(2)
    expect(wet.waterAt(15, rig.row(72))).toMatchObject({
      depth: expect.closeTo(15, 3),
      surfaceY: expect.closeTo(rig.row(57), 3),
    })
    expect(swimmer.wetness).toBeGreaterThan(0.95)
    const under = rig.frame().at(15, 72)
    expect(under[2] / under[0]).toBeGreaterThan((1.2 * before[2]) / before[0])
    pool.remove()
    expect(wet.waterAt(15, rig.row(72)).depth).toBe(0)
    expect(() => wet.pool({ x: 0, y: 0, width: 0, height: 5 })).toThrow(/pool.width/)
  })

  test('an actor casts its outline, unless told not to', async () => {
    const rig = await open()
    const picture = rig.sprite(art(), WIDTH / 2, HEIGHT / 2)
    const hero = figure(rig, '#fff', 8, 30, 35, 75)
    const { wet, actor } = attachTo(rig, picture, { ambient: '#000' })
    wet.world.setSky({ sunAltitudeDeg: -30 })
    wet.light({ x: 10, y: rig.row(65), lumens: 1500, glow: 0 })
    const [shaded, lit] = [undefined, { shadow: 'none' }].map((options) => {
      const member = actor(hero, options)
      rig.frame()
      const red = rig.frame().at(55, 84)[0]
      member.remove()
      return red
    })
    expect(lit - shaded).toBeGreaterThan(15)
  })
})

describe.each(Object.entries({ pixi, pixi7, phaser, phaser3 }))('in the tree of %s', (_, open) => {
  test('a backdrop takes the hour and no lamp, and what is excluded or fixed to the screen takes neither', async () => {
    const rig = await open()
    const [hills, wall, bar] = [20, 50, 80].map((x) => rig.sprite(box('#a0a0a0', 20, 20), x, 50))
    rig.ui(box('#a0a0a0', 20, 20), 110, 50)
    const wet = rig.attach(SIDE)
    wet.backdrop(hills.source)
    const excluded = wet.exclude(bar.source)
    wet.world.setSky({ sunAltitudeDeg: -30 })
    const greens = () => ((picture) => [20, 50, 80, 110].map((x) => picture.at(x, 50)[1]))(rig.frame())
    const dark = greens()
    expect(Math.max(dark[0], dark[1])).toBeLessThan(0x70)
    expect(dark.slice(2)).toEqual([0xa0, 0xa0])
    wet.light({ follow: wall.object, x: -15, lumens: 800, bulb: 0, glow: 0 })
    const lit = greens()
    expect(Math.abs(lit[0] - dark[0])).toBeLessThanOrEqual(2)
    expect(lit[1]).toBeGreaterThan(dark[1] + 30)
    expect(lit.slice(2)).toEqual([0xa0, 0xa0])
    excluded.remove()
    expect(greens()[2]).not.toBe(0xa0)
  })
})

test('calls of the wrong view are refused with their mend', async () => {
  const [side, street] = [(await canvas()).attach(SIDE), (await canvas()).attach()]
  expect(() => side.puddle({ x: 0, y: 0, width: 9, height: 9 })).toThrow(/gather on flat tiles/)
  expect(() => side.ground(box('#000', 2, 2))).toThrow(/wet\.tiles/)
  expect(() => side.backdrop({ x: 0, y: 0 })).toThrow(/wet\.layer/)
  expect(() => side.actor({ x: 0, y: 0 })).toThrow(/a width and a height/)
  expect(() => side.tiles('level')).toThrow(/not a Phaser tile layer, or a grid/)
  expect(() => side.tiles({ size: 8, kinds: { '#': {} }, rows: ['##', '#?'] })).toThrow(/row 1, column 1/)
  expect(() => street.tiles({ size: 8, kinds: { '#': {} }, rows: ['#'] })).toThrow(/view: 'side'/)
})

test('on a street, a layer whose baseY is behind the far edge warns once, and names the side view', async () => {
  const rig = await pixi()
  const wet = rig.attach()
  wet.layer(rig.sprite(box('#888', 20, 20), 40, 70).source, { baseY: 80 })
  rig.frame()
  expect(warnings()).toEqual([])
  for (const x of [80, 120]) wet.layer(rig.sprite(box('#888', 20, 20), x, 20).source, { baseY: -400 })
  rig.frame()
  rig.frame()
  expect(warnings()).toEqual([expect.stringMatching(/baseY.*far edge.*view: 'side'/)])
})

test.each(Object.entries({ pixi, three }))(
  "a map's solids and things lie on its own pixels in %s, and its art is left out",
  async (_, open) => {
    const rig = await open()
    const picture = rig.sprite(art(), WIDTH / 2, HEIGHT / 2)
    const alone = rig.frame()
    const wet = rig.attach(SIDE)
    if (!rig.app) wet.layer(picture.source)
    const lamp = '<objectgroup><object name="lamp" type="light" x="40" y="8"/></objectgroup>'
    const scenario = await openMap(
      tmx(
        sheet() +
          layer('solid', [
            [0, 0, 0],
            [0, 1, 0],
          ]) +
          lamp,
        'backgroundcolor="#ff0000"',
      ),
    )
    const map = wet.map(scenario, { x: 100, y: rig.row(10) })
    expect([115, 117, 131, 133].map((x) => wet.solidAt(x, rig.row(30)))).toEqual([false, true, true, false])
    expect(wet.floorAt(120, rig.row(0)).y).toBeCloseTo(rig.row(26))
    wet.world.set('lamp', { light: { dimmer: 0 } })
    expect(largestGap(rig.frame(), alone)).toBeLessThanOrEqual(2)
    expect(() => wet.map(Promise.resolve(scenario))).toThrow(/await loadMap/)
    map.remove()
    expect([wet.solidAt(120, rig.row(30)), wet.world.has('lamp')]).toEqual([false, false])
  },
)
