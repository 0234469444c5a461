// What a top view shows and answers in each host.
import { describe, expect, test } from 'vitest'
import { webgl2 } from 'wetlight/phaser'
import { largestGap } from './alike'
import { RAIN_MM_PER_HOUR, downpour, figure, flicker } from './levels'
import { box, paint, warnings } from './pictures'
import { HEIGHT, WIDTH, canvas, phaser, phaser3, pixi, pixi7, three } from './rigs'
import { KINDS, SIZE, TOP, begin, meanOf } from './towns'

describe.each(Object.entries({ pixi, pixi7, phaser, phaser3, three, canvas }))('a top view in %s', (_, open) => {
  test('keeps the picture of open ground on a dry day, answers in pixels, and leaves no trace', async () => {
    const rig = await open()
    const attach = begin(rig, Array(6).fill('pppppppp'))
    const alone = rig.frame()
    const { wet, level } = attach()
    expect(largestGap(rig.frame(), alone)).toBeLessThanOrEqual(2)

    wet.world.setTiles(level.entity, { column: 2, row: 3, rows: ['#~i'] })
    downpour(wet, 1)
    expect([59, 61, 79, 81].map((y) => wet.solidAt(50, rig.row(y)))).toEqual([false, true, true, false])
    expect(wet.waterAt(70, rig.row(70)).depth).toBeCloseTo(SIZE)
    expect(wet.floorAt(90, rig.row(70))).toMatchObject({ y: expect.closeTo(rig.row(70)), substance: 'wood' })
    expect([90, 110].map((x) => wet.rainAt(x, rig.row(70)))).toEqual([0, RAIN_MM_PER_HOUR])
    rig.frame()

    wet.dispose()
    expect(largestGap(rig.frame(), alone)).toBe(0)
    expect(warnings()).toEqual([])
  })

  test.each(['solid', 'tiles'])('with an outline, wet.%s shades by that and not by its box', async (call) => {
    /** Of the ground that a sun from the north shades before the left and the right half of a box. */
    async function shadeBy(outline) {
      const rig = await open()
      const attach = begin(rig, Array(6).fill('pppppppp'))
      const thing = figure(rig, '#707070', 80, 40, 80, 40)
      const { wet } = attach()
      wet.world.setWeather({ cloudCover: 0 })
      wet.world.setSky({ sunAltitudeDeg: 40, sunAzimuthDeg: 0 })
      const cells = { x: 40, y: rig.row(20), size: SIZE, wallHeight: 2 * SIZE, kinds: KINDS, rows: ['####', '####'] }
      if (call === 'solid') wet.solid(thing.object, { outline })
      else wet.tiles({ ...cells, outline })
      expect(() => wet.solid(thing.object, { outline: 'tree.png' })).toThrow(/solid.outline/)
      rig.frame()
      const picture = rig.frame()
      return [55, 95].map((x) => meanOf(picture, [x, 70, 10, 10], 1) < 0.85 * 0x70)
    }
    expect(await shadeBy(undefined)).toEqual([true, true])
    expect(await shadeBy(paint(80, 40, (context) => context.fillRect(0, 0, 40, 40)))).toEqual([true, false])
  })

  test('a wall stops a lamp, until a door is cut in it', async () => {
    const rig = await open()
    const { wet, level } = begin(rig, Array(6).fill('pppp#ppp'))({ ambient: '#202020' })
    wet.world.setSky({ sunAltitudeDeg: -30 })
    wet.world.setCamera({ exposureLux: 15 })
    const dark = rig.frame()
    // It hangs 1 m over (60, 70). The two places are as far from it, and the wall is before the second.
    wet.light({ x: 60, y: rig.row(50), baseY: rig.row(70), lumens: 1500, glow: 0, bulb: 0 })
    const gains = () => {
      const lit = rig.frame()
      return [4, 110].map((x) => meanOf(lit, [x, 67, 6, 6], 1) - meanOf(dark, [x, 67, 6, 6], 1))
    }
    const [near, behind] = gains()
    expect(near).toBeGreaterThan(30)
    expect(behind).toBeLessThan(near / 5)
    expect(wet.lightAt(113, rig.row(70)).lux).toBeLessThan(wet.lightAt(7, rig.row(70)).lux / 5)
    wet.world.setTiles(level.entity, { column: 4, row: 2, rows: ['p', 'p', 'p', 'p'] })
    expect(gains()[1]).toBeGreaterThan(0.8 * near)
  })

  test('a pond mirrors an actor about its foot, as far down as it is tall, and dry ground does not', async () => {
    const rig = await open()
    const attach = begin(rig, [...Array(3).fill('pppppppp'), ...Array(3).fill('~~~~~ppp')])
    // Both stand on row 58, just behind the bank.
    const figures = [40, 130].map((x) => figure(rig, '#ff2020', 14, 30, x, 43))
    const { wet, actor } = attach()
    wet.world.setWeather({ windX: 0, windZ: 0, gustiness: 0 })
    for (const one of figures) actor(one, { shadow: 'none' })
    rig.frame()
    const picture = rig.frame()
    const redness = (x, y) => meanOf(picture, [x - 3, y - 3, 6, 6], 0) - meanOf(picture, [x - 3, y - 3, 6, 6], 1)
    const [mirrored, beyond, onLand] = [
      redness(40, 76) - redness(75, 76),
      redness(40, 102) - redness(75, 102),
      redness(130, 76) - redness(150, 76),
    ]
    expect(mirrored).toBeGreaterThan(15)
    expect(Math.max(Math.abs(beyond), Math.abs(onLand))).toBeLessThan(4)
  })

  test('no rain shows in a room whose roof is not drawn, until that is taken off, and it falls outside', async () => {
    const rig = await open()
    const { wet, level } = begin(rig, Array(6).fill('ppppiiii'), '#384050')()
    const areas = [10, 95].map((x) => [x, 15, 55, 90])
    downpour(wet, 3)
    const [outside, inside] = flicker(rig, wet, areas)
    expect(outside).toBeGreaterThan(0.03)
    expect(inside).toBe(0)
    wet.world.setTiles(level.entity, { column: 4, rows: Array(6).fill('pppp') })
    wet.world.step(90)
    expect(flicker(rig, wet, areas)[1]).toBeGreaterThan(0.03)
  })
})

describe.each(Object.entries({ pixi, pixi7, phaser, phaser3 }))('in the tree of %s', (_, open) => {
  test('rain shows on a roof, and none in the room while the game hides that', async () => {
    const rig = await open()
    const attach = begin(rig, Array(6).fill('pppppppp'), '#384050')
    const roof = rig.sprite(box('#503838', 80, 200), 120, 60)
    const { wet } = attach()
    const cells = { size: SIZE, kinds: KINDS, rows: Array(10).fill('####') }
    wet.tiles({ follow: roof.object, x: -40, y: -100, overhead: true, wallHeight: 0, ...cells })
    const areas = [10, 95].map((x) => [x, 15, 55, 60])
    rig.frame()
    downpour(wet, 3)
    expect(Math.min(...flicker(rig, wet, areas))).toBeGreaterThan(0.02)
    roof.object.visible = false
    rig.frame()
    const [outside, inside] = flicker(rig, wet, areas)
    expect([outside > 0.02, inside, wet.rainAt(120, 50)]).toEqual([true, 0, 0])
  })

  test('a thin fence that runs down the screen throws a shorter shadow than a wall with as high a front', async () => {
    async function shadowLength(width) {
      const rig = await open()
      const attach = begin(rig, Array(6).fill('pppppppp'))
      const thing = rig.sprite(box('#503838', width, 110), 80, 60)
      const { wet } = attach()
      wet.solid(thing.object, { wallHeight: 2 * SIZE })
      wet.world.setWeather({ cloudCover: 0 })
      wet.world.setSky({ sunAltitudeDeg: 45, sunAzimuthDeg: 90 })
      rig.frame()
      const picture = rig.frame()
      const beside = Array.from({ length: WIDTH }, (_, x) => x).filter((x) => Math.abs(x + 0.5 - 80) > width / 2)
      return beside.filter((x) => meanOf(picture, [x, 58, 1, 4], 1) < 0.85 * 0x70).length / SIZE
    }
    expect(await shadowLength(30)).toBeCloseTo(2, 0)
    const fence = await shadowLength(6)
    expect(fence).toBeGreaterThan(0.2)
    expect(fence).toBeLessThan(1)
  })

  test('a pond mirrors the texture that a solid has now', async () => {
    const rig = await open()
    const attach = begin(rig, [...Array(3).fill('pppppppp'), ...Array(3).fill('~~~~~~~~')])
    const [house, other] = ['#ff2020', '#20ff20'].map((color, i) => rig.sprite(box(color, 40, 40), 80 + 400 * i, 38))
    const { wet } = attach()
    wet.world.setWeather({ windX: 0, windZ: 0, gustiness: 0 })
    wet.solid(house.object)
    function redness() {
      rig.frame()
      const picture = rig.frame()
      return meanOf(picture, [72, 72, 16, 12], 0) - meanOf(picture, [72, 72, 16, 12], 1)
    }
    expect(redness()).toBeGreaterThan(15)
    if (rig.scene) house.object.setTexture(other.object.texture.key)
    else house.object.texture = other.object.texture
    expect(redness()).toBeLessThan(-40)
  })

  test('an actor behind a tree does not show through it under a cap of snow', async () => {
    const rig = await open()
    const attach = begin(rig, Array(6).fill('pppppppp'))
    const hero = figure(rig, '#ff2020', 14, 30, 80, 50)
    rig.sprite(box('#402010', 60, 90), 80, 55)
    const { wet, actor } = attach()
    const { entity } = actor(hero)
    wet.world.setWeather({ temperatureC: -5 })
    wet.world.set('ground', { wettable: { snowMm: 0.01 } })
    wet.world.set(entity, { wettable: { snowMm: 8 } })
    rig.frame()
    expect(
      Math.max(
        ...rig
          .frame()
          .crop(66, 25, 28, 45)
          .filter((_, i) => i % 4 === 2),
      ),
    ).toBeLessThan(40)
  })

  test('a lamp that an actor carries lights the ground behind it too', async () => {
    const rig = await open()
    const attach = begin(rig, Array(6).fill('pppppppp'))
    const hero = figure(rig, '#ff2020', 14, 30, 80, 75)
    const { wet, actor } = attach({ ambient: '#202020' })
    wet.world.setSky({ sunAltitudeDeg: -30 })
    wet.light({ follow: hero.object, lumens: 1500, glow: 0, bulb: 0 })
    const behind = () => (rig.frame(), meanOf(rig.frame(), [76, 45, 8, 8], 1))
    const alone = behind()
    actor(hero)
    expect(alone).toBeGreaterThan(60)
    expect(behind()).toBeGreaterThan(0.95 * alone)
  })

  test('a solid stands on what its front leaves of its box, and follows it', async () => {
    const rig = await open()
    const attach = begin(rig, Array(6).fill('pppppppp'))
    const house = rig.sprite(box('#a06040', 40, 60), 40, 50)
    const { wet } = attach()
    wet.solid(house.object, { wallHeight: 40, substance: 'brick' })
    rig.frame()
    // Its box runs from row 20 to 80, so its footprint from 60 to 80, and it is 2 m high.
    expect([58, 62, 78, 82].map((y) => wet.solidAt(40, y))).toEqual([false, true, true, false])
    expect(wet.world.floorAt(2, 9, 3.5)).toMatchObject({ y: 2, substance: 'brick' })
    house.moveTo(100, 70)
    rig.frame()
    expect([wet.solidAt(40, 70), wet.solidAt(100, 90)]).toEqual([false, true])
  })
})

test.each(Object.entries({ phaser, phaser3 }))(
  'where %s draws nothing, its background colour shows, and so do a backdrop and a scene beneath',
  async (_, open) => {
    const rig = await open({ ...webgl2(), backgroundColor: '#3060c0' })
    const wet = rig.attach(TOP)
    wet.tiles({ size: SIZE, kinds: KINDS, rows: ['p'] })
    function expectAsAlone() {
      const attached = rig.frame()
      wet.enabled = false
      expect(largestGap(attached, rig.frame())).toBeLessThanOrEqual(2)
      wet.enabled = true
      return meanOf(attached, [70, 50, 10, 10], 0)
    }
    expect(expectAsAlone()).toBeCloseTo(0x30, -0.7)

    const sea = rig.imageOf(box('#c08040', 40, 40), 80, 60)
    const backdrop = wet.backdrop(sea)
    expect(expectAsAlone()).toBeCloseTo(0xc0, -0.7)
    backdrop.remove()
    sea.destroy()

    const beneath = rig.scene.scene.add('beneath', {}, true)
    rig.scene.scene.sendToBack('beneath')
    beneath.add.rectangle(80, 60, 40, 40, 0x808080)
    rig.frame()
    expect(expectAsAlone()).toBeCloseTo(0x80, -0.7)
  },
)

test.each(Object.entries({ pixi, pixi7 }))(
  'where %s draws nothing, its background colour shows, and so does a backdrop',
  async (_, open) => {
    const rig = await open()
    rig.app.renderer.background.color = 0x3060c0
    const wet = rig.attach(TOP)
    wet.tiles({ size: SIZE, kinds: KINDS, rows: ['p'] })
    const redAt = (x) => meanOf(rig.frame(), [x, 50, 10, 10], 0)
    expect(redAt(70)).toBeCloseTo(0x30, -0.7)
    wet.backdrop(rig.sprite(box('#c08040', 40, 40), 80, 60).object)
    expect(redAt(70)).toBeCloseTo(0xc0, -0.7)
    expect(redAt(10)).toBeCloseTo(0x30, -0.7)
  },
)

test('leaves that blow over pixel art are made of its pixels', async () => {
  const rig = await phaser()
  const { wet } = begin(rig, Array(6).fill('pppppppp'))({ pixelArt: 4 })
  wet.world.setWeather({ cloudCover: 1, windX: 14 })
  let leafPixels = 0
  for (let i = 0; i < 5; i++) {
    rig.frame()
    wet.world.step(100)
    const bytes = rig.frame().crop(0, 0, WIDTH, HEIGHT)
    const redness = (x, y) => bytes[4 * (y * WIDTH + x)] - bytes[4 * (y * WIDTH + x) + 2]
    for (let at = 0; at < WIDTH * HEIGHT; at++) {
      const [x, y] = [at % WIDTH, Math.floor(at / WIDTH)]
      if (Math.abs(redness(x, y) - redness(x & ~3, y & ~3)) > 6) expect.fail(`(${x}, ${y}) differs from its block`)
      leafPixels += redness(x, y) > 20
    }
  }
  expect(leafPixels).toBeGreaterThan(50)
})
