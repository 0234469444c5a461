// What is particular to PixiJS, Phaser and three.js.
import Phaser from 'phaser'
import { Application, ColorMatrixFilter, EventBoundary, Graphics } from 'pixi.js'
import * as THREE from 'three'
import { describe, expect, test } from 'vitest'
import * as phaserHost from 'wetlight/phaser'
import * as pixiHost from 'wetlight/pixi'
import * as threeHost from 'wetlight/three'
import { box, distance, snap, warnings } from './pictures'
import { HEIGHT, LEVEL, WIDTH, darken, phaser, pixi, three } from './rigs'

const isRed = (red, green) => red > 130 && green < red / 2

/** A red box on (50, 30) as an unlit layer, in the dark. */
function redBox(rig, options) {
  const wet = darken(rig.attach(options))
  const sprite = rig.sprite(box('#c00', 20, 10), 50, 30)
  wet.layer(sprite.source, { unlit: true, mirrored: false })
  return { wet, ...sprite }
}

function makeDay({ world }) {
  world.setSky({ sunAltitudeDeg: 40 })
  world.setCamera({ exposureLux: 0 })
}

describe('PixiJS', () => {
  test.each([{ antialias: true }, { useBackBuffer: true }, { backgroundAlpha: 0 }])('works with %o', async (init) => {
    const rig = await pixi(init)
    makeDay(redBox(rig).wet)
    const picture = rig.frame()
    expect(picture.middleOf(isRed)).toEqual([50, 30])
    expect(picture.at(120, 10)[2]).toBeGreaterThan(50) // the sky
    expect(rig.gl.getError()).toBe(0)
  })

  test('masks and filters work inside a layer and after it, and the pointer still finds its sprites', async () => {
    const rig = await pixi()
    const { source, object } = redBox(rig)
    object.mask = source.addChild(new Graphics().circle(45, 30, 4).fill('#fff'))
    object.eventMode = 'static'
    rig.ui(box('#0ff', 10, 10), 120, 20)
    const negative = new ColorMatrixFilter()
    negative.negative(false)
    rig.app.stage.children.at(-1).filters = [negative]
    rig.camera.x = 10
    rig.frame()
    const picture = rig.frame()
    expect(picture.at(55, 30)[0]).toBeGreaterThan(150)
    expect(picture.at(65, 30)[0]).toBeLessThan(30)
    expect(picture.at(120, 20)).toEqual([255, 0, 0, 255])
    expect(new EventBoundary(rig.app.stage).hitTest(55, 30)).toBe(object)
  })

  test('destroying the app disposes wetlight', async () => {
    const rig = await pixi()
    const { wet } = redBox(rig)
    rig.frame()
    rig.app.destroy(true, true)
    expect(() => wet.light({})).toThrow(/disposed/)
    wet.dispose()
  })

  test('a rotated camera is reported once', async () => {
    const rig = await pixi()
    redBox(rig)
    rig.camera.angle = 5
    rig.frame()
    rig.frame()
    expect(warnings()).toEqual([expect.stringContaining('rotated')])
  })

  test('WebGL1, WebGPU and an app that has not started are refused with what to change', async () => {
    const rig = await pixi({ preferWebGLVersion: 1 })
    expect(() => rig.attach()).toThrow('preferWebGLVersion: 2')
    // Software Chromium has no WebGPU adapter, and PixiJS tells its renderers apart by name.
    const onWebGpu = { stage: rig.app.stage, renderer: { name: 'webgpu' } }
    expect(() => pixiHost.attach(onWebGpu, LEVEL)).toThrow("preference: 'webgl'")
    expect(() => pixiHost.attach(new Application(), LEVEL)).toThrow('Await app.init()')
  })
})

describe('Phaser', () => {
  test('a light keeps to a sprite that the camera follows', async () => {
    const rig = await phaser()
    const { wet, object, moveTo } = redBox(rig)
    rig.scene.cameras.main.startFollow(object, false, 1, 1, 0, -30)
    wet.light({ follow: object, y: -15, color: '#0f0', lumens: 4, range: 1, sourceRadius: 2, glow: 0 })
    rig.frame()
    moveTo(900, 10)
    const picture = rig.frame()
    expect(picture.middleOf(isRed)).toEqual([80, 30])
    const bulb = picture.middleOf((_, green) => green > 0.8 * picture.at(80, 15)[1])
    expect(distance(bulb, [80, 15])).toBeLessThanOrEqual(1)
  })

  test("the picture keeps inside a camera's viewport, and goes through its filters", async () => {
    const rig = await phaser({ ...phaserHost.webgl2(), backgroundColor: '#00f' })
    redBox(rig)
    const camera = rig.scene.cameras.main.setViewport(30, 10, 100, 80)
    const picture = rig.frame()
    expect(picture.middleOf(isRed)).toEqual([80, 40])
    expect(picture.middleOf((red, green, blue) => blue < 128)).toEqual([80, 50])
    camera.filters.internal.addColorMatrix().colorMatrix.negative()
    const negative = rig.frame()
    expect(negative.middleOf((red, green) => red < 130 && green > 200)).toEqual([80, 40])
    expect(negative.at(40, 80)[0]).toBeGreaterThan(240)
    expect(negative.at(10, 100)).toEqual([0, 0, 255, 255])
  })

  test('the world waits while the scene is paused, and ends with it', async () => {
    const rig = await phaser()
    const { wet } = redBox(rig)
    rig.frame()
    rig.scene.sys.pause()
    const { tick } = wet.world
    expect(rig.frame().middleOf(isRed)).toEqual([50, 30])
    expect(wet.world.tick).toBe(tick)
    rig.scene.sys.resume()
    rig.frame()
    expect(wet.world.tick).toBe(tick + 1)

    rig.scene.scene.restart()
    rig.frame()
    expect(() => wet.light({})).toThrow(/disposed/)
    redBox(rig)
    expect(rig.frame().middleOf(isRed)).toEqual([50, 30])
    expect(rig.gl.getError()).toBe(0)
  })

  test.each(['AUTO', 'CANVAS'])('a game of type %s gets an error that names the line to add', async (type) => {
    const rig = await phaser({ type: Phaser[type] })
    expect(() => rig.attach()).toThrow('...webgl2(),')
  })
})

describe('three.js', () => {
  test('the picture as a texture is the picture on the screen', async () => {
    const rig = await three()
    const { wet } = redBox(rig)
    makeDay(wet)
    const direct = rig.frame()
    const target = new THREE.WebGLRenderTarget(WIDTH, HEIGHT, { colorSpace: THREE.SRGBColorSpace })
    wet.draw(target)
    const quad = new THREE.Mesh(new THREE.PlaneGeometry(2, 2), new THREE.MeshBasicMaterial({ map: target.texture }))
    rig.renderer.clear()
    rig.renderer.render(quad, new THREE.OrthographicCamera(-1, 1, 1, -1, -1, 1))
    const shown = snap(rig.renderer.domElement)
    expect(shown.middleOf(isRed)).toEqual([50, 30])
    expect(shown.data.filter((byte, i) => Math.abs(byte - direct.data[i]) > 2)).toHaveLength(0)
  })

  test("the renderer's target and clear colour are left as they were", async () => {
    const rig = await three()
    const { wet, source } = redBox(rig)
    rig.frame()
    rig.renderer.setClearColor('#00f', 1)
    rig.renderer.setRenderTarget(source)
    wet.draw()
    rig.renderer.clear()
    const pixel = new Uint8Array(4)
    rig.renderer.readRenderTargetPixels(source, 0, 0, 1, 1, pixel)
    expect([...pixel]).toEqual([0, 0, 255, 255])
    expect(snap(rig.renderer.domElement).middleOf(isRed)).toEqual([50, 30])
  })

  test('WebGPU, a perspective camera and a bare texture are refused with what to change', async () => {
    const rig = await three()
    expect(() => threeHost.attach({ isWebGPURenderer: true }, LEVEL)).toThrow('Use a WebGLRenderer')
    expect(() => rig.attach({ camera: new THREE.PerspectiveCamera() })).toThrow('OrthographicCamera')
    expect(() => rig.attach().layer(new THREE.Texture())).toThrow('WebGLRenderTarget')
  })
})

test('a version that cannot be served is named before any other fault', () => {
  const stage = { toLocal() {} }
  const oldApps = [
    [{ stage, renderer: {} }, '6 or earlier'],
    [{ stage, renderer: { background: {} } }, '7.0 or 7.1'],
    [{ stage: { ...stage, renderGroup: null }, renderer: { name: 'webgl' } }, '8.0 to 8.7'],
  ]
  for (const [app, found] of oldApps) expect(() => pixiHost.attach(app, {})).toThrow(`This is ${found}`)
  expect(() => phaserHost.attach({ sys: { textures: {} } }, {})).toThrow('Phaser 3.60 to 3.90')
  expect(() => threeHost.attach({ resetState() {}, properties: {} }, {})).toThrow('r165 or later')
})
