// A layer does what its host would do: in the painted look by day, the picture is the host's own.
import * as THREE from 'three'
import { describe, expect, test } from 'vitest'
import { webgl2 } from 'wetlight/phaser'
import { intercept, watchObjects } from '../spies'
import { box, paint, snap, warnings } from './pictures'
import { HEIGHT, WIDTH, canvas, darken, phaser, phaser3, phaser360, pixi, pixi7, three } from './rigs'
import { builderOf, growTree } from './trees'

const TREES = { pixi, pixi7, phaser, phaser3, phaser360 }

const openOn = (open, background, more = {}) =>
  open(open.name.startsWith('pixi') ? { background, ...more } : { ...webgl2(), backgroundColor: background, ...more })

function byDay(rig, options) {
  const wet = rig.attach({ look: 'painted', ...options })
  wet.world.setSky({ sunAltitudeDeg: 45 })
  return wet
}

const largestGap = (a, b) => a.data.reduce((most, byte, i) => Math.max(most, Math.abs(byte - b.data[i])), 0)

/** How far the picture through wetlight is from the host's own, in levels. */
function gapToHost(rig, wet) {
  wet.enabled = false
  const alone = rig.frame()
  wet.enabled = true
  return largestGap(rig.frame(), alone)
}

const chequer = () =>
  paint(15, 15, (context) => {
    for (let i = 0; i < 225; i++)
      Object.assign(context, { fillStyle: i % 2 ? '#fff' : '#203040' }).fillRect(i % 15, Math.floor(i / 15), 1, 1)
  })

/** Its left half leans left and its right half right. */
const ridge = () =>
  paint(30, 30, (context) => {
    Object.assign(context, { fillStyle: '#1080c0' }).fillRect(0, 0, 15, 30)
    Object.assign(context, { fillStyle: '#f080c0' }).fillRect(15, 0, 15, 30)
  })

describe.each(Object.entries(TREES))('%s', (name, open) => {
  test('random trees of sprites are drawn as the host draws them, before and after they change', async () => {
    const rig = await openOn(open, '#1d212d')
    const wet = byDay(rig)
    for (let seed = 0; seed < 12; seed++) {
      const { layers, change, clear } = growTree(rig, `tree ${seed}`)
      for (const source of layers) wet.layer(source)
      // Each translucent sprite rounds to a byte once more in a layer's own texture than on the screen.
      expect(gapToHost(rig, wet), `seed ${seed}`).toBeLessThanOrEqual(3)
      change()
      expect(gapToHost(rig, wet), `seed ${seed}, changed`).toBeLessThanOrEqual(3)
      clear()
    }
    expect(warnings().filter((text) => text.startsWith('wetlight'))).toEqual([])
    expect(rig.gl.getError()).toBe(0)
  })

  test("an ancestor's mask, filter, alpha and removal reach live and static layers", async () => {
    const rig = await openOn(open, '#456')
    const build = builderOf(rig)
    const wet = byDay(rig)
    const room = build.group()
    wet.layer(build.sprite(box('#c30', 40, 40), 40, 40, room))
    const still = build.sprite(box('#0a8', 40, 40), 100, 40, room)
    wet.layer(still, { static: true })
    const steps = [
      () => {},
      () => build.mask(room, 30, 30, 80, 60),
      () => build.invert(room),
      () => (room.alpha = 0.5),
      () => build.remove(still),
    ]
    for (const [i, step] of steps.entries()) {
      step()
      rig.frame() // Phaser 3.90 sets an effect up in its first frame, and does not show it yet
      expect(gapToHost(rig, wet), `step ${i}`).toBeLessThanOrEqual(2)
    }
  })

  test('what the host draws before its first layer is the background, and the night tints it but not the UI', async () => {
    const rig = await openOn(open, '#888')
    const build = builderOf(rig)
    const wet = byDay(rig, { ambient: '#808080' })
    const level = build.group()
    build.sprite(box('#fff', 100, 60), 60, 40, level)
    wet.layer(build.sprite(box('#f00', 20, 20), 40, 40, level))
    rig.ui(box('#fff', 20, 20), 130, 100)
    expect(gapToHost(rig, wet)).toBeLessThanOrEqual(1)
    darken(wet)
    const night = rig.frame()
    // #888 times #808080 in linear light is #424242.
    const expected = [
      [80, 40, 128, 128],
      [40, 40, 128, 0],
      [150, 10, 0x42, 0x42],
      [130, 100, 255, 255],
    ]
    for (const [x, y, ...color] of expected)
      for (const i of [0, 1]) expect(Math.abs(night.at(x, y)[i] - color[i])).toBeLessThanOrEqual(2)
  })

  test("the lamp's side of a normal map is the bright one, however its pieces are mirrored and turned", async () => {
    const rig = await open()
    const build = builderOf(rig)
    const wet = darken(rig.attach())
    const [art, normals] = [build.group(), build.group()]
    const pieces = [40, 80, 120].map(
      (x) => (build.sprite(box('#aaa', 30, 30), x, 30, art), build.sprite(ridge(), x, 30, normals)),
    )
    wet.layer(art, { normals })
    wet.light({ shape: 'directional', lux: 80, aimX: 1, aimZ: -0.5 })
    const turns = [
      () => {},
      () => build.mirror(pieces[0]),
      () => (pieces[1].rotation = Math.PI),
      () => pieces.forEach((piece, i) => i > 0 && ((piece.rotation = 0), build.mirror(piece))),
    ]
    for (const turn of turns) {
      turn()
      const picture = rig.frame()
      for (const x of [40, 80, 120])
        expect(picture.at(x - 7, 30)[0], `${turn}`).toBeGreaterThan(picture.at(x + 7, 30)[0] + 50)
    }
  })

  test('a caster shades a wall on its own row but not its hero, and goes and comes with him', async () => {
    const rig = await open()
    const build = builderOf(rig)
    const wet = darken(rig.attach())
    wet.layer(build.sprite(box('#aaa', 160, 60), 80, 30))
    const hero = build.sprite(box('#aaa', 10, 40), 80, 40)
    const anchor = build.sprite(box('#000', 2, 2), 40, 40)
    anchor.visible = false
    wet.layer(hero)
    wet.light({ follow: anchor, lumens: 3000, bulb: 0, glow: 0 })
    const unshaded = rig.frame()
    wet.caster({ follow: hero, y: 20, height: 40, radius: 5 })
    const candle = wet.light({ follow: hero, y: -5000, lumens: 800 })
    const { x, y, z } = wet.world.get(candle.entity).position
    const read = () => [rig.frame().at(94, 40)[0] < unshaded.at(94, 40)[0] / 2, wet.world.lightAt(x, y + 1, z).lux > 10]
    expect(read()).toEqual([true, true])
    expect(Math.abs(rig.frame().at(80, 40)[0] - unshaded.at(80, 40)[0])).toBeLessThan(4)
    hero.visible = false
    expect(read()).toEqual([false, false])
    hero.visible = true
    expect(read()).toEqual([true, true])
  })

  test('in the physical look a glow brightens a wall in another layer, and a multiply darkens it in part', async () => {
    const rig = await open()
    const build = builderOf(rig)
    const wet = rig.attach()
    wet.world.setSky({ sunAltitudeDeg: 45 })
    wet.layer(build.sprite(box('#888', 160, 60), 80, 30))
    const over = build.group()
    for (const [i, mode] of ['add', 'screen', 'multiply'].entries())
      build.blend(build.sprite(box(i < 2 ? '#444' : '#ccc', 20, 20), 30 + 30 * i, 30, over), mode)
    wet.layer(over)
    const picture = rig.frame()
    const [add, screen, multiply, wall] = [30, 60, 90, 130].map((x) => picture.at(x, 30)[0])
    expect(Math.min(add, screen)).toBeGreaterThan(wall + 10)
    expect(multiply / wall).toBeCloseTo(0.8, 1)
  })

  test.runIf(name.startsWith('phaser'))(
    'no pixel of pixel art differs at half a pixel of scroll, or zoomed',
    async () => {
      const rig = await openOn(open, '#456', { pixelArt: true })
      const sprite = rig.imageOf(chequer(), 80, 60)
      for (const pixelArt of [true, 2]) {
        const wet = byDay(rig, { pixelArt })
        wet.layer(sprite)
        for (const [scroll, zoom] of [
          [7.5, 1],
          [0, 3],
          [7.5, 3],
        ]) {
          rig.scene.cameras.main.setScroll(scroll, scroll).setZoom(zoom)
          expect(gapToHost(rig, wet), `scroll ${scroll}, zoom ${zoom}`).toBe(0)
        }
        wet.dispose()
      }
    },
  )

  test.runIf(name.startsWith('phaser'))(
    'a Group is a layer, in a camera of any viewport, and follows its members',
    async () => {
      const rig = await openOn(open, '#456')
      rig.scene.cameras.main.setViewport(20, 10, 120, 90)
      const group = rig.scene.add.group([rig.imageOf(box('#fff', 20, 20), 30, 30)])
      const wet = byDay(rig, { ambient: '#808080' })
      wet.layer(group)
      group.add(rig.imageOf(box('#fff', 20, 20), 70, 30))
      expect(gapToHost(rig, wet)).toBeLessThanOrEqual(1)
      darken(wet)
      const night = rig.frame()
      for (const x of [50, 90]) expect(Math.abs(night.at(x, 40)[0] - 128)).toBeLessThanOrEqual(2)
    },
  )

  test.runIf(name.startsWith('phaser'))(
    'an object that is a layer in two cameras stays lit when one is removed',
    async () => {
      const rig = await open()
      const wall = rig.imageOf(box('#fff', 20, 20), 30, 30)
      const second = rig.scene.cameras.add(100, 0, 60, 60)
      for (const options of [{}, { camera: second }]) darken(rig.attach(options)).layer(wall)
      rig.frame()
      rig.scene.cameras.remove(second)
      expect(rig.frame().at(30, 30)[0]).toBeLessThan(12)
    },
  )

  test.runIf(name.startsWith('phaser'))(
    'a restart links no program again, and dispose or the end of the game frees them',
    async () => {
      const config = webgl2()
      const rig = await open(config)
      const start = () => {
        const wet = rig.attach()
        wet.layer(rig.imageOf(box('#fff', 20, 20), 30, 30))
        rig.frame()
        return wet
      }
      const restart = () => (rig.scene.scene.restart(), rig.frame())
      start().dispose() // Phaser links its own
      const alive = watchObjects(rig.gl)
      const programs = () => [...alive.values()].filter((kind) => kind === 'Program').length
      let links = 0
      intercept(rig.gl, 'linkProgram', (link, program) => (links++, link(program)))
      start()
      const first = links
      restart()
      const wet = start()
      expect([first > 5, links]).toEqual([true, first])
      restart()
      wet.dispose()
      expect(programs()).toBe(0)
      start()
      restart()
      rig.end()
      expect(programs()).toBe(0)
    },
  )

  test.runIf(name.startsWith('pixi'))(
    'the stage drawn into a texture, and extracted, is the picture on the screen',
    async () => {
      const rig = await openOn(open, '#456')
      const { PIXI, app } = rig
      const wet = darken(rig.attach({ autoUpdate: false }))
      wet.layer(rig.sprite(box('#c80', WIDTH, 60), 80, 30).source)
      wet.light({ x: 40, y: 20, lumens: 900 })
      rig.ui(box('#0f0', 20, 20), 130, HEIGHT - 10)
      const screen = rig.frame()
      const texture = PIXI.RenderTexture.create({ width: WIDTH, height: HEIGHT })
      if (name === 'pixi') app.renderer.render({ container: app.stage, target: texture })
      else app.renderer.render(app.stage, { renderTexture: texture })
      for (const source of [texture, app.stage])
        expect(largestGap(snap(app.renderer.extract.canvas(source)), screen)).toBeLessThanOrEqual(1)
      expect(largestGap(rig.frame(), screen)).toBe(0)
    },
  )
})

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

test('a caster spares the tree that it stands for, and in the physical look a sheen dims with its own wall', async () => {
  const rig = await pixi()
  const build = builderOf(rig)
  const wet = darken(rig.attach())
  const tree = build.group()
  build.sprite(box('#888', 30, 40), 80, 40, tree)
  build.blend(build.sprite(box('#666', 10, 10), 80, 30, tree), 'add')
  wet.layer(tree)
  expect(rig.frame().at(80, 30)[0]).toBeLessThan(12)
  wet.light({ x: 70, y: 40, lumens: 1500, bulb: 0, glow: 0 })
  const unshaded = rig.frame()
  expect(unshaded.at(80, 30)[0]).toBeGreaterThan(unshaded.at(80, 50)[0] + 20)
  const { entity } = wet.caster({ x: 80, y: 60, height: 40 })
  // It touches the tree from behind, so only the fringe of its penumbra reaches the front.
  expect(rig.frame().at(82, 45)[0]).toBeGreaterThan(0.9 * unshaded.at(82, 45)[0])
  expect(wet.world.get(entity).position.z).toBeCloseTo(-0.2)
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

test('a game that moves its sprites gives its scroll, and lights stay in the level', async () => {
  const rig = await pixi()
  const wet = darken(rig.attach())
  const { source, object, moveTo } = rig.sprite(box('#c00', 20, 10), 50, 30)
  wet.layer(source, { unlit: true, mirrored: false, static: true })
  const follower = wet.caster({ follow: object })
  wet.light({ x: 120, y: 20, color: '#0f0', lumens: 4, range: 1, sourceRadius: 2, glow: 0 })
  wet.scroll(10, 0)
  moveTo(40, 30)
  rig.frame()
  wet.scroll(30, -5)
  moveTo(20, 35)
  const picture = rig.frame()
  expect(picture.middleOf((red, green) => red > 130 && green < red / 2)).toEqual([20, 35])
  expect(picture.middleOf((_, green) => green > 0.8 * picture.at(90, 25)[1])).toEqual([90, 25])
  expect(wet.world.get(follower.entity).position.x).toBe(50 / 25)
})

test("Phaser 4's shaders that need derivatives work on WebGL2", async () => {
  const pictures = []
  for (const config of [{ type: 2 }, webgl2({ antialias: true })]) {
    const rig = await phaser({ ...config, smoothPixelArt: true })
    rig.imageOf(chequer(), 30, 30).setScale(2.3)
    rig.scene.add.gradient({ bands: [{ start: 0, end: 1, colorStart: 0xff0000, colorEnd: 0x0000ff }] }, 110, 30, 60, 40)
    rig.imageOf(chequer(), 30, 90).enableFilters().filters.internal.addGradientMap()
    pictures.push(rig.frame())
  }
  expect(pictures[1].at(85, 30)[0]).toBeGreaterThan(150)
  expect(largestGap(...pictures)).toBeLessThanOrEqual(2)
})

test("three's reversed depth buffer is left as it was, and does not clip our picture", async () => {
  const rig = await three({ reversedDepthBuffer: true })
  const { depth } = rig.renderer.state.buffers
  const wasReversed = depth.getReversed() // not where the GPU lacks EXT_clip_control
  darken(rig.attach()).layer(rig.sprite(box('#c00', 20, 10), 50, 30).source, { unlit: true, z: 3 })
  expect(rig.frame().at(50, 30)[0]).toBeGreaterThan(150)
  expect([depth.getReversed(), rig.gl.getParameter(rig.gl.DEPTH_CLEAR_VALUE)]).toEqual([
    wasReversed,
    wasReversed ? 0 : 1,
  ])
  // The game's own depth test: a near green square hides a far blue one that is drawn after it.
  const scene = new THREE.Scene()
  for (const [renderOrder, color] of ['#0f0', '#00f'].entries()) {
    const square = new THREE.Mesh(new THREE.PlaneGeometry(20, 20), new THREE.MeshBasicMaterial({ color }))
    scene.add(
      Object.assign(square, { renderOrder })
        .translateX(120)
        .translateY(-90)
        .translateZ(0.5 - renderOrder),
    )
  }
  rig.renderer.clearDepth()
  rig.renderer.render(scene, rig.camera)
  expect(snap(rig.renderer.domElement).at(120, 90)).toEqual([0, 255, 0, 255])
})
