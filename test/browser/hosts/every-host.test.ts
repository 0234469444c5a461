import { describe, expect, test, vi } from 'vitest'
import { addEverything, setImages } from '../../support/everything'
import { loseAndRestore, watchObjects } from '../spies'
import { box, distance, paint, warnings } from './pictures'
import { HEIGHT, WIDTH, canvas, darken, phaser, phaser3, pixi, pixi7, three } from './rigs'

const hollowSquare = () =>
  paint(30, 30, (context) => {
    Object.assign(context, { fillStyle: '#c00' }).fillRect(0, 0, 30, 30)
    context.clearRect(4, 4, 22, 22)
  })

/** Soft edges and a gradient, which wrong blending or unpacking would change. */
const panel = () =>
  paint(40, 20, (context) => {
    const fillStyle = context.createLinearGradient(0, 0, 40, 20)
    for (const [i, color] of ['#f80', '#08f', '#fff'].entries()) fillStyle.addColorStop(i / 2, color)
    Object.assign(context, { fillStyle }).fillRect(0, 0, 40, 20)
    Object.assign(context, { fillStyle: '#0008' }).fill(new Path2D('M3 3L30 6L12 17Z'))
  })

const VIEWS = [1, 1.5, 2, 3].flatMap((ratio) => [
  { x: 0, y: 0, zoom: 1, width: WIDTH, height: HEIGHT, ratio },
  { x: 5037.25, y: -21.5, zoom: 1, width: WIDTH, height: HEIGHT, ratio },
  { x: -300, y: 4, zoom: 1.7, width: WIDTH, height: HEIGHT, ratio },
  { x: 40, y: -60, zoom: 0.75, width: 100, height: 140, ratio },
])

describe.each(Object.entries({ pixi, pixi7, phaser, phaser3, three, canvas }))('%s', (_, open) => {
  test("a host's sprite is lit by a lamp, and mirrored under its feet", async () => {
    const rig = await open()
    const wet = darken(rig.attach())
    // It stands on row 75, with a red head and green legs of 15 rows each.
    const figure = paint(20, 30, (context) => {
      Object.assign(context, { fillStyle: '#f00' }).fillRect(0, 0, 20, 15)
      Object.assign(context, { fillStyle: '#0f0' }).fillRect(0, 15, 20, 15)
    })
    wet.layer(rig.sprite(figure, 60, 60).source, { baseY: rig.row(75) })
    wet.puddle({ x: 60, y: rig.row(92), width: 400, height: 64, waterMm: 20 })
    expect(Math.max(...rig.frame().at(60, 52).slice(0, 3))).toBeLessThan(12)

    wet.light({ x: 100, y: rig.row(70), baseY: rig.row(100), lumens: 9000, bulb: 0, glow: 0 })
    const picture = rig.frame()
    const redness = (x, y) => picture.at(x, y)[0] - picture.at(x, y)[1]
    expect(redness(60, 52)).toBeGreaterThan(80)
    expect(redness(60, 68)).toBeLessThan(-80)
    for (const row of [78, 87]) expect(redness(60, row)).toBeLessThan(-15)
    for (const row of [93, 102]) expect(redness(60, row)).toBeGreaterThan(15)
    expect(Math.abs(redness(60, 111))).toBeLessThan(8) // past its head
    expect(Math.abs(redness(40, 97))).toBeLessThan(8) // beside it
    expect(warnings()).toEqual([])
  })

  test('a light stays on its sprite within a pixel, through scroll, zoom, resize and pixel ratios', async () => {
    const rig = await open()
    const wet = darken(rig.attach())
    const { source, object, moveTo } = rig.sprite(hollowSquare(), 0, 0)
    wet.layer(source, { unlit: true, mirrored: false })
    wet.light({ follow: object, color: '#0f0', lumens: 4, range: 1, sourceRadius: 2, glow: 0 })
    for (const view of VIEWS) {
      const [x, y] = [Math.round(view.x) + 47, 30]
      rig.view(view)
      moveTo(x, y)
      const picture = rig.frame() // the very first, so that a lag would show
      const expected = [x - view.x, y - view.y].map((offset) => offset * view.zoom * view.ratio)
      const brightest = picture.data.reduce((most, byte, i) => (i % 4 === 1 ? Math.max(most, byte) : most))
      const sprite = picture.middleOf((red, green) => red > 130 && green < red / 2)
      const bulb = picture.middleOf((_, green) => green > 0.8 * brightest)
      expect([picture.width, picture.height]).toEqual([view.width * view.ratio, view.height * view.ratio])
      expect(distance(sprite, expected), JSON.stringify(view)).toBeLessThan(1)
      expect(distance(bulb, sprite), JSON.stringify(view)).toBeLessThanOrEqual(1)
    }
  })

  test("the host's UI is unchanged after 100 frames, and so is all its picture after disposal", async () => {
    const rig = await open()
    const { source } = rig.sprite(panel(), 100, 50)
    rig.ui(panel(), 30, 20)
    const before = rig.frame()
    const wet = rig.attach({ quality: 'low', maxDrops: 100 })
    wet.world.setWeather('drizzle')
    wet.layer(source)
    wet.light({ x: 30, y: rig.row(20), lumens: 5000 })
    for (let i = 0; i < 99; i++) rig.frame()
    rig.ui(panel(), 30, 90) // uploaded by the host after our draw
    const after = rig.frame()
    expect(after.crop(10, 10, 40, 20)).toEqual(before.crop(10, 10, 40, 20))
    // Phaser 3 filters at medium precision, so by itself it draws one picture a little differently in two places.
    const [first, second] = [before.crop(10, 10, 40, 20), after.crop(10, 80, 40, 20)]
    expect(Math.max(...second.map((byte, i) => Math.abs(byte - first[i])))).toBeLessThanOrEqual(
      open === phaser3 ? 3 : 0,
    )
    expect(after.crop(80, 40, 40, 20)).not.toEqual(before.crop(80, 40, 40, 20))
    expect(wet.world.tick).toBeGreaterThanOrEqual(100)

    wet.dispose()
    wet.dispose()
    expect(rig.frame().crop(0, 0, WIDTH, 75)).toEqual(before.crop(0, 0, WIDTH, 75))
    expect(rig.frame().crop(10, 80, 40, 20)).toEqual(second)
    expect(rig.gl?.getError() ?? 0).toBe(0)
    expect(() => wet.light({})).toThrow(/disposed/)
  })

  test('a nearer layer hides a farther one, and a source can be the ground', async () => {
    const rig = await open()
    const wet = rig.attach()
    wet.world.setSky({ sunAltitudeDeg: 50 })
    let row = 70
    wet.layer(rig.sprite(box('#f00', 30, 30), 50, 40).source, { baseY: () => rig.row(row) })
    wet.layer(rig.sprite(box('#0f0', 30, 30), 60, 40).source, { baseY: rig.row(65) })
    const ground = wet.ground(rig.sprite(box('#f0f', 40, 20), 120, 100).source)
    const lead = (picture, x, y) => picture.at(x, y)[0] - picture.at(x, y)[1]
    const picture = rig.frame()
    expect(lead(picture, 55, 40)).toBeGreaterThan(80)
    expect(lead(picture, 103, 93)).toBeGreaterThan(60)
    for (const [x, y] of [
      [96, 93],
      [103, 86],
    ])
      expect(lead(picture, x, y)).toBeLessThan(20)
    row = 62
    expect(lead(rig.frame(), 55, 40)).toBeLessThan(-80)
    ground.remove()
    expect(wet.world.get('ground').ground.image).toBe('')
  })

  test('a layer takes normal and emissive sources', async () => {
    const rig = await open()
    const wet = darken(rig.attach())
    // Its left half leans left and its right half right.
    const relief = paint(40, 20, (context) => {
      Object.assign(context, { fillStyle: '#1080c0' }).fillRect(0, 0, 20, 20)
      Object.assign(context, { fillStyle: '#f080c0' }).fillRect(20, 0, 20, 20)
    })
    const normals = rig.sprite(relief, 80, 40)
    if (open === three) normals.object.material.map.colorSpace = normals.source.texture.colorSpace = ''
    const emissive = rig.sprite(box('#00f', 6, 6), 66, 40).source
    wet.layer(rig.sprite(box('#aa0', 40, 20), 80, 40).source, { normals: normals.source, emissive })
    wet.light({ x: 140, y: rig.row(50), lumens: 4000, bulb: 0, glow: 0 })
    const picture = rig.frame()
    expect(picture.at(84, 40)[0]).toBeGreaterThan(picture.at(76, 40)[0] + 50)
    expect(picture.at(66, 40)[2]).toBeGreaterThan(picture.at(76, 40)[2] + 60)
  })
})

describe.each(Object.entries({ pixi, pixi7, phaser, phaser3, three }))('%s lends its context', (_, open) => {
  test('no pixels are copied, and disposal frees every GL object made since attaching', async () => {
    const rig = await open()
    const { gl } = rig
    const { source } = rig.sprite(box('#f00', 30, 30), 50, 40)
    const round = (during = () => {}) => {
      const wet = rig.attach()
      wet.layer(source)
      rig.frame()
      during()
      wet.dispose()
      rig.frame()
    }
    round() // the host makes its own lasting objects
    const alive = watchObjects(gl)
    const copies = []
    for (const name of ['readPixels', 'copyTexImage2D', 'copyTexSubImage2D', 'texImage2D', 'texSubImage2D']) {
      const call = gl[name].bind(gl)
      gl[name] = (...args) => {
        if (!name.startsWith('tex') || args.at(-1)?.width) copies.push(name)
        call(...args)
      }
    }
    round(() => {
      expect(alive.size).toBeGreaterThan(20)
      copies.length = 0 // regl reads a pixel as it starts, to try the GPU
      rig.frame()
    })
    expect(copies).toEqual([])
    expect([...alive.values()]).toEqual([])
    expect(gl.isContextLost()).toBe(false)
  })

  test('after the context is lost twice in mid-storm, the storm and static and live layers come back', async () => {
    const rig = await open()
    const wet = rig.attach({ maxDrops: 300, quality: 'low' })
    const layer = (color, x, more) =>
      wet.layer(rig.sprite(box(color, 20, 10), x, 10).source, { unlit: true, z: 8, ...more })
    layer('#c00', 50, { static: open !== three })
    layer('#0c0', 90)
    wet.world.setCamera({ exposureLux: 1500, lensDrops: 0.1 })
    setImages(wet.renderer)
    addEverything(wet.world, 3)
    vi.spyOn(wet.world, 'advance').mockReturnValue(0) // so that the picture and the hash must stay
    const before = rig.frame()
    const hash = wet.world.hash('all')
    expect([before.at(50, 10)[0], before.at(90, 10)[1]].every((byte) => byte > 150)).toBe(true)
    for (let round = 0; round < 2; round++) {
      await loseAndRestore(rig.gl, rig.frame)
      const after = rig.frame()
      expect(after.data.filter((byte, i) => Math.abs(byte - before.data[i]) > 3).length).toBe(0)
    }
    expect([wet.world.hash('all'), warnings().filter((text) => text.startsWith('wetlight'))]).toEqual([hash, []])
  })
})

describe.each(Object.entries({ pixi, pixi7, phaser, phaser3 }))('%s keeps the scene', (_, open) => {
  const isRed = (red, green) => red > 130 && green < red / 2

  test('a static layer is taken once, keeps its place in the level, and can be refreshed', async () => {
    const rig = await open()
    const wet = darken(rig.attach())
    const { source, moveTo } = rig.sprite(box('#c00', 20, 10), 500, 30)
    const layer = wet.layer(source, { static: true, unlit: true, mirrored: false })
    rig.frame()
    moveTo(510, 20)
    rig.view({ x: 470, y: 5, zoom: 2, width: WIDTH, height: HEIGHT, ratio: 1 })
    expect(rig.frame().middleOf(isRed)).toEqual([60, 50])
    layer.refresh()
    expect(rig.frame().middleOf(isRed)).toEqual([80, 30])
  })

  test('switched off, the host draws as if alone and the world waits', async () => {
    const rig = await open()
    const { source } = rig.sprite(panel(), 100, 50)
    const alone = rig.frame()
    const wet = rig.attach()
    wet.layer(source, { emissive: rig.sprite(box('#fff', 9, 9), 100, 50).source })
    const lit = rig.frame()
    const { tick } = wet.world
    wet.enabled = false
    expect(rig.frame().data).toEqual(alone.data)
    expect(wet.world.tick).toBe(tick)
    wet.enabled = true
    expect(distance(rig.frame().at(85, 45), lit.at(85, 45))).toBeLessThan(6)
  })

  test('without autoUpdate, only the game advances the world', async () => {
    const rig = await open()
    const wet = rig.attach({ autoUpdate: false })
    for (let i = 0; i < 3; i++) rig.frame()
    expect(wet.world.tick).toBe(0)
    expect(wet.renderer.stats.draws).toBeGreaterThan(0)
  })

  test('what the host destroys takes its layer and its followers along, and hiding it hides its layer', async () => {
    const rig = await open()
    const wet = darken(rig.attach())
    const { source, object } = rig.sprite(box('#c00', 20, 10), 50, 30)
    const members = [wet.layer(source, { unlit: true }), wet.caster({ follow: object })]
    expect(rig.frame().at(50, 30)[0]).toBeGreaterThan(150)
    source.visible = false
    expect(rig.frame().at(50, 30)[0]).toBeLessThan(12)
    source.destroy(rig.app ? { children: true } : undefined)
    rig.frame()
    expect(members.map(({ entity }) => wet.world.has(entity))).toEqual([false, false])
  })
})

describe.each(Object.entries({ pixi, pixi7, phaser, phaser3, canvas }))('%s as pixel art', (_, open) => {
  test('every effect is on the grid of the art', async () => {
    const rig = await open()
    const wet = rig.attach({ pixelArt: true })
    wet.world.setWeather('downpour')
    wet.layer(rig.sprite(panel(), 20, 50).source)
    wet.light({ x: 20, y: 45, lumens: 2000 })
    rig.view({ x: 0.5, y: 40, zoom: 4, width: WIDTH, height: HEIGHT, ratio: 1 })
    const picture = rig.frame()
    const edges = new Set()
    for (let y = 0; y < HEIGHT; y++) {
      for (let x = 1; x < WIDTH; x++) if (distance(picture.at(x, y), picture.at(x - 1, y)) > 0) edges.add(x % 4)
    }
    expect([...edges]).toEqual([2])
  })
})
