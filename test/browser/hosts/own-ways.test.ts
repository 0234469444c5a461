// What only one of the hosts has: cameras, groups, restarts, render textures, a reversed depth buffer.
import * as THREE from 'three'
import { describe, expect, test } from 'vitest'
import { webgl2 } from 'wetlight/phaser'
import { intercept, watchObjects } from '../spies'
import { byDay, gapToHost, largestGap, openOn } from './alike'
import { box, paint, snap } from './pictures'
import { HEIGHT, WIDTH, darken, phaser, phaser3, phaser360, pixi, pixi7, three } from './rigs'

/** Scroll and zoom. */
const VIEWS = [
  [7.5, 1],
  [0, 3],
  [7.5, 3],
]

const chequer = () =>
  paint(15, 15, (context) => {
    for (let i = 0; i < 225; i++)
      Object.assign(context, { fillStyle: i % 2 ? '#fff' : '#203040' }).fillRect(i % 15, Math.floor(i / 15), 1, 1)
  })

describe.each(Object.entries({ phaser, phaser3, phaser360 }))('%s', (_, open) => {
  test('in the physical look too, no column of pixel art is doubled or dropped', async () => {
    const rig = await openOn(open, '#456', { pixelArt: true })
    darken(rig.attach({ pixelArt: true })).layer(rig.imageOf(chequer(), 80, 40), { unlit: true, mirrored: false })
    for (const [scroll, zoom] of VIEWS) {
      rig.scene.cameras.main.setScroll(scroll, scroll - 20).setZoom(zoom)
      const picture = rig.frame()
      const [, y] = picture.middleOf((red) => red > 200).map(Math.floor)
      const row = Array.from({ length: picture.width }, (_, x) => Number(picture.at(x, y)[0] > 200)).join('')
      const widths = row
        .replace(/^0+|0+$/g, '')
        .match(/0+|1+/g)
        .map((run) => run.length)
      expect([widths.length >= 13, ...new Set(widths)], `scroll ${scroll}, zoom ${zoom}`).toEqual([true, zoom])
    }
  })

  test('no pixel of pixel art differs at half a pixel of scroll, or zoomed', async () => {
    const rig = await openOn(open, '#456', { pixelArt: true })
    const sprite = rig.imageOf(chequer(), 80, 60)
    for (const pixelArt of [true, 2]) {
      const wet = byDay(rig, { pixelArt })
      wet.layer(sprite)
      for (const [scroll, zoom] of VIEWS) {
        rig.scene.cameras.main.setScroll(scroll, scroll).setZoom(zoom)
        expect(gapToHost(rig, wet), `scroll ${scroll}, zoom ${zoom}`).toBe(0)
      }
      wet.dispose()
    }
  })

  test('a Group is a layer, in a camera of any viewport, and follows its members', async () => {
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
  })

  test('an object that is a layer in two cameras stays lit when one is removed', async () => {
    const rig = await open()
    const wall = rig.imageOf(box('#fff', 20, 20), 30, 30)
    const second = rig.scene.cameras.add(100, 0, 60, 60)
    for (const options of [{}, { camera: second }]) darken(rig.attach(options)).layer(wall)
    rig.frame()
    rig.scene.cameras.remove(second)
    expect(rig.frame().at(30, 30)[0]).toBeLessThan(12)
  })

  test('a restart links no program again, and dispose or the end of the game frees them', async () => {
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
  })
})

describe.each(Object.entries({ pixi, pixi7 }))('%s', (name, open) => {
  test('the stage drawn into a texture, and extracted, is the picture on the screen', async () => {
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
  })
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
