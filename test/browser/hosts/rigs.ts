// One tiny game in each host, behind one face, so that every host answers to the same tests.
// A rig takes rows with y down, and centres a sprite on its place.
import Phaser4 from 'phaser'
import * as Phaser360 from 'phaser-3.60'
import * as Phaser390 from 'phaser-3.90'
import * as PIXI8 from 'pixi.js'
import * as PIXI7 from 'pixi.js-7.2'
import * as THREE from 'three'
import { onTestFinished } from 'vitest'
import * as canvasHost from 'wetlight/canvas'
import * as phaserHost from 'wetlight/phaser'
import * as pixiHost from 'wetlight/pixi'
import * as threeHost from 'wetlight/three'
import { snap } from './pictures'

export const [WIDTH, HEIGHT] = [160, 120]
export const LEVEL = { pixelsPerMeter: 25, groundY: 60, slope: 0.4, waitForShaders: true }

const newCanvas = (width = WIDTH, height = HEIGHT) => Object.assign(document.createElement('canvas'), { width, height })
const loseContext = (gl) => gl.isContextLost() || gl.getExtension('WEBGL_lose_context').loseContext()

/** Software GL compiles a host's sprite shader anew for each blend mode, and takes seconds if that picks among 32 textures. */
const BATCH_TEXTURES = 2
PIXI7.BatchRenderer.defaultMaxTextures = BATCH_TEXTURES

export async function pixi(init = {}, PIXI = PIXI8) {
  const { Application, Container, Sprite, Texture } = PIXI
  const options = { width: WIDTH, height: HEIGHT, autoStart: false, preference: 'webgl', ...init }
  const app = PIXI === PIXI7 ? new Application(options) : new Application()
  await app.init?.(options)
  if (app.renderer.limits) app.renderer.limits.maxBatchableTextures = BATCH_TEXTURES
  onTestFinished(() => app.renderer && app.destroy(true, true))
  const camera = app.stage.addChild(new Container())
  const spriteOf = (image, x, y) => {
    const sprite = Object.assign(new Sprite(Texture.from(image)), { x, y })
    sprite.anchor.set(0.5)
    return sprite
  }
  let now = 0
  app.ticker.update(now)
  return {
    PIXI,
    app,
    spriteOf,
    camera,
    gl: app.renderer.gl,
    row: (y) => y,
    attach: (options) => pixiHost.attach(app, { ...LEVEL, camera, ...options }),
    sprite(image, x, y) {
      const source = camera.addChild(new Container())
      const object = source.addChild(spriteOf(image, x, y))
      return { source, object, moveTo: (x, y) => object.position.set(x, y) }
    },
    ui: (image, x, y) => void app.stage.addChild(spriteOf(image, x, y)),
    view({ x, y, zoom, width, height, ratio }) {
      if (PIXI === PIXI7) app.renderer.resolution = ratio
      app.renderer.resize(width, height, ratio)
      camera.scale.set(zoom)
      camera.position.set(-x * zoom, -y * zoom)
    },
    frame() {
      app.ticker.update((now += 17))
      return snap(app.renderer.gl.canvas)
    },
  }
}

export async function phaser(config = phaserHost.webgl2(), Phaser = Phaser4) {
  const scene = await new Promise((resolve) => {
    const create = function () {
      resolve(this)
    }
    const quiet = { banner: false, audio: { noAudio: true }, maxTextures: BATCH_TEXTURES }
    new Phaser.Game({ width: WIDTH, height: HEIGHT, ...quiet, ...config, scene: { create } })
  })
  const { game } = scene
  await new Promise((resume) => setTimeout(resume))
  game.loop.stop()
  let [now, keys] = [0, 0]
  const step = () => game.step((now += 17), 17)
  const { gl } = game.renderer
  function end() {
    if (hasEnded) return
    hasEnded = true
    game.destroy(true)
    step()
  }
  let hasEnded = false
  onTestFinished(() => {
    end()
    if (gl) loseContext(gl)
  })
  const imageOf = (image, x, y) => scene.add.image(x, y, scene.textures.addCanvas(`image ${keys++}`, image))
  return {
    Phaser,
    scene,
    imageOf,
    end,
    gl,
    row: (y) => y,
    attach: (options) => phaserHost.attach(scene, { ...LEVEL, ...options }),
    sprite(image, x, y) {
      const object = imageOf(image, x, y)
      return { source: scene.add.layer([object]), object, moveTo: (x, y) => object.setPosition(x, y) }
    },
    ui: (image, x, y) => void imageOf(image, x, y).setScrollFactor(0),
    // Phaser has no pixel ratio. Its users enlarge the game and zoom the camera.
    view({ x, y, zoom, width, height, ratio }) {
      game.scale.resize(width * ratio, height * ratio)
      scene.cameras.main.setZoom(zoom * ratio).centerOn(x + width / zoom / 2, y + height / zoom / 2)
    },
    frame() {
      step()
      return snap(game.canvas)
    },
  }
}

export const pixi7 = (init) => pixi(init, PIXI7)
export const phaser3 = (config) => phaser(config, Phaser390.default ?? Phaser390)
export const phaser360 = (config) => phaser(config, Phaser360.default ?? Phaser360)

export async function three(options = {}) {
  const renderer = new THREE.WebGLRenderer({ canvas: newCanvas(), ...options })
  onTestFinished(() => renderer.forceContextLoss())
  renderer.autoClear = false
  renderer.setClearColor(0, 0)
  const camera = new THREE.OrthographicCamera(0, WIDTH, 0, -HEIGHT, -1, 1)
  const uiCamera = camera.clone()
  const [uiScene, sprites] = [new THREE.Scene(), []]
  let wet

  function meshOf(image, x, y) {
    const map = Object.assign(new THREE.CanvasTexture(image), { colorSpace: THREE.SRGBColorSpace })
    const material = new THREE.MeshBasicMaterial({ map, transparent: true })
    return new THREE.Mesh(new THREE.PlaneGeometry(image.width, image.height), material).translateX(x).translateY(-y)
  }

  function renderInto(target, object) {
    target?.setSize(renderer.domElement.width, renderer.domElement.height)
    renderer.setRenderTarget(target)
    renderer.clear()
    renderer.render(object, camera)
  }

  return {
    renderer,
    camera,
    gl: renderer.getContext(),
    row: (y) => -y,
    attach(options) {
      const attached = (wet = threeHost.attach(renderer, { ...LEVEL, groundY: -LEVEL.groundY, camera, ...options }))
      return { ...attached, dispose: () => void (attached.dispose(), (wet = undefined)) }
    },
    sprite(image, x, y) {
      const object = meshOf(image, x, y)
      const source = new THREE.WebGLRenderTarget(1, 1, { colorSpace: THREE.SRGBColorSpace })
      sprites.push({ source, object })
      return { source, object, moveTo: (x, y) => object.position.set(x, -y, 0) }
    },
    ui: (image, x, y) => void uiScene.add(meshOf(image, x, y)),
    view({ x, y, zoom, width, height, ratio }) {
      renderer.setDrawingBufferSize(width, height, ratio)
      Object.assign(camera, { left: -width / 2, right: width / 2, top: height / 2, bottom: -height / 2, zoom })
      camera.position.set(x + width / zoom / 2, -y - height / zoom / 2, 0)
      camera.updateProjectionMatrix()
    },
    frame() {
      for (const { source, object } of sprites) renderInto(source, object)
      renderer.setRenderTarget(null)
      renderer.clear()
      wet?.world.advance(0.017)
      wet?.draw()
      if (!wet) for (const { object } of sprites) renderer.render(object, camera)
      renderer.render(uiScene, uiCamera)
      return snap(renderer.domElement)
    },
  }
}

export async function canvas() {
  const screen = newCanvas()
  const context = screen.getContext('2d')
  const [sprites, ui] = [[], []]
  let camera = { x: 0, y: 0, zoom: 1 }
  let wet
  const put = (onto, { image, x, y }) => onto.drawImage(image, x - image.width / 2, y - image.height / 2)

  function putInLevel(onto, object) {
    onto.setTransform(camera.zoom, 0, 0, camera.zoom, -camera.x * camera.zoom, -camera.y * camera.zoom)
    put(onto, object)
    onto.resetTransform()
  }

  return {
    row: (y) => y,
    attach(options) {
      const attached = (wet = canvasHost.attach(context, { ...LEVEL, ...options }))
      onTestFinished(attached.dispose)
      return { ...attached, dispose: () => void (attached.dispose(), (wet = undefined)) }
    },
    sprite(image, x, y) {
      const object = { image, x, y }
      sprites.push({ source: newCanvas(), object, moveTo: (x, y) => Object.assign(object, { x, y }) })
      return sprites.at(-1)
    },
    ui: (image, x, y) => void ui.push({ image, x, y }),
    view({ x, y, zoom, width, height, ratio }) {
      Object.assign(screen, { width: width * ratio, height: height * ratio })
      camera = { x, y, zoom: zoom * ratio }
    },
    frame() {
      context.fillRect(0, 0, screen.width, screen.height)
      for (const { source, object } of sprites) {
        Object.assign(source, { width: screen.width, height: screen.height })
        putInLevel(wet ? source.getContext('2d') : context, object)
      }
      if (wet) Object.assign(wet.camera, camera)
      wet?.world.advance(0.017)
      wet?.draw()
      for (const piece of ui) put(context, piece)
      return snap(screen)
    },
  }
}

/** No sky, no town, and an eye that does not adapt, so that only a test's own lights show. */
export function darken(wet) {
  wet.world.setSky({ sunAltitudeDeg: -90, townLux: 0 })
  wet.world.setCamera({ exposureLux: 50 })
  return wet
}
