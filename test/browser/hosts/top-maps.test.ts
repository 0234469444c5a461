// How a game's tile layers and maps become a level that is seen from above.
import { describe, expect, test } from 'vitest'
import { layer, open as openMap, sheet, tmx } from '../../support/maps'
import { RAIN_MM_PER_HOUR, downpour } from './levels'
import { box, warnings } from './pictures'
import { canvas, phaser, phaser3 } from './rigs'
import { SIZE, TOP, meanOf } from './towns'

/** Of one colour. `#` collides, `p` does not, and `.` is no tile. */
function layerOf({ scene }, color, rows) {
  if (!scene.textures.exists(color)) scene.textures.addCanvas(color, box(color, 2 * SIZE, SIZE))
  const data = rows.map((row) => [...row].map((cell) => 'p#'.indexOf(cell)))
  const map = scene.make.tilemap({ data, tileWidth: SIZE, tileHeight: SIZE })
  return map.createLayer(0, map.addTilesetImage(color), 0, 0).setCollision(1)
}

describe.each(Object.entries({ phaser, phaser3 }))('a tile layer of %s', (_, open) => {
  test('is walls where it collides, of which the lowest `wallHeight` is the front, or else overhead', async () => {
    const rig = await open()
    const town = layerOf(rig, '#808080', ['pppp', 'p#pp', 'p#pp', 'p#pp', 'pppp'])
    const treetops = layerOf(rig, '#808080', ['....', '...p'])
    const wet = rig.attach(TOP)
    wet.tiles(town, { wallHeight: 30 })
    wet.tiles(treetops, { overhead: true })
    downpour(wet, 1)
    rig.frame()
    expect([wet.solidAt(30, 70), wet.solidAt(30, 90), wet.solidAt(70, 30)]).toEqual([true, false, false])
    expect(wet.world.floorAt(1.5, 9, 3.5).y).toBe(1.5)
    expect([30, 50].map((y) => wet.rainAt(70, y))).toEqual([0, RAIN_MM_PER_HOUR])
    town.putTileAt(0, 1, 3)
    rig.frame()
    expect(wet.solidAt(30, 70)).toBe(false)
    expect(() => wet.tiles(town, { lightDepth: 1 })).toThrow(/lightDepth/)
    expect(warnings()).toEqual([])
  })

  test('leaves no bare stripe in the snow where a roof goes on in an overhead layer', async () => {
    const rig = await open()
    const [ground, house, ridge] = [
      layerOf(rig, '#505050', Array(6).fill('pppppppp')),
      layerOf(rig, '#a02020', ['........', '........', ...Array(3).fill('..####..')]),
      layerOf(rig, '#a02020', ['........', '..pppp..']),
    ]
    const wet = rig.attach(TOP)
    wet.tiles(ground)
    wet.tiles(house, { wallHeight: 30 })
    wet.tiles(ridge, { overhead: true })
    wet.world.setWeather({ temperatureC: -5 })
    wet.world.set('ground', { wettable: { snowMm: 8 } })
    rig.frame()
    const picture = rig.frame()
    const greenOfRow = (y) => meanOf(picture, [60, y, 40, 1], 1)
    for (let y = 30; y < 50; y++) expect(greenOfRow(y), `row ${y}`).toBeGreaterThan(140)
    expect(greenOfRow(90)).toBeLessThan(60)
  })

  test('takes snow, and what the game draws over it does not, though it is no actor', async () => {
    const rig = await open()
    const ground = layerOf(rig, '#505050', Array(6).fill('pppppppp'))
    const hero = rig.imageOf(box('#c02020', 20, 30), 40, 60)
    const wet = rig.attach(TOP)
    wet.tiles(ground)
    const greens = () => [40, 120].map((x) => meanOf(rig.frame(), [x - 9, 46, 18, 28], 1))
    expect(greens()[1]).toBeCloseTo(0x50, -0.7)
    wet.world.setWeather({ temperatureC: -5, rainMmPerHour: 4, windX: 0 })
    wet.world.setPace(3000)
    wet.world.step(400)
    wet.world.setWeather({ rainMmPerHour: 0 })
    wet.world.step(600)
    rig.frame()
    const [onHero, onGround] = greens()
    expect(onHero).toBeCloseTo(0x20, -0.7)
    expect(onGround).toBeGreaterThan(170)
    hero.x = 120
    expect(greens().map((green) => green > 170)).toEqual([true, false])
    expect(warnings()).toEqual([])
  })
})

test('calls of the wrong view, and wrong heights, are refused', async () => {
  const [top, side] = [(await canvas()).attach(TOP), (await canvas()).attach({ ...TOP, view: 'side' })]
  const crate = { x: 0, y: 0, width: 9, height: 9 }
  const before = top.world.hash()
  expect(() => top.pool(crate)).toThrow(/a kind with water/)
  expect(() => top.solid(crate, { wallHeight: -5 })).toThrow(/wallHeight/)
  expect(() => top.tiles({ size: 8, kinds: { '#': { height: -5 } }, rows: ['#'] })).toThrow(/height/)
  expect(() => side.solid(crate, { wallHeight: 5 })).toThrow(/wallHeight/)
  expect(top.world.hash()).toBe(before)
})

test("`wet.map` lays a map's walls on the game's pixels, and refuses one that was opened from the side", async () => {
  const wet = (await canvas()).attach(TOP)
  const text = tmx(
    sheet() +
      layer('walls', [
        [0, 0, 0],
        [0, 1, 0],
      ]),
  )
  const fromSide = await openMap(text)
  expect(() => wet.map(fromSide)).toThrow(/view: 'top'/)
  const map = wet.map(await openMap(text, { view: 'top' }), { x: 100, y: 10 })
  // Its tiles are 16 pixels, so the wall is from (116, 26) to (132, 42).
  expect([115, 117, 131, 133].map((x) => wet.solidAt(x, 34))).toEqual([false, true, true, false])
  expect([25, 27, 41, 43].map((y) => wet.solidAt(124, y))).toEqual([false, true, true, false])
  map.remove()
  expect(wet.solidAt(124, 34)).toBe(false)
})
