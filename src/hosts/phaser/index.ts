import type Phaser from 'phaser'
import { fail, quote } from '../../errors'
import type { DrawTarget } from '../../renderer/types'
import { Core } from '../core'
import type { Host } from '../host'
import { checkOptions, checkSwitch, isPoint } from '../options'
import type { AttachOptions, Attachment, Point } from '../types'
import { ObjectCapture, type Stage } from './capture'

type GameObject = Phaser.GameObjects.GameObject
type DrawingContext = Phaser.Renderer.WebGL.DrawingContext
type ContextNode = Phaser.Renderer.WebGL.RenderNodes.YieldContext

export interface PhaserOptions extends AttachOptions {
  /** The scene's main camera by default. */
  camera?: Phaser.Cameras.Scene2D.Camera
  /** Advances the world with the scene, so not while that is paused. Give `false` to call `world.advance` yourself. */
  autoUpdate?: boolean
}

export interface PhaserAttachment extends Attachment<Phaser.GameObjects.GameObject, Point> {
  /** While false, Phaser draws the layers itself and the scene leaves the world alone. */
  enabled: boolean
}

const PHASER_WEBGL = 2

/** Spread this into the game's config. Left to itself, Phaser makes a WebGL1 context. */
export function webgl2(
  attributes: WebGLContextAttributes = {},
): Pick<Phaser.Types.Core.GameConfig, 'type' | 'canvas' | 'context'> {
  const canvas = document.createElement('canvas')
  const context = canvas.getContext('webgl2', { alpha: false, antialias: false, stencil: true, ...attributes })
  if (!context) fail('no-webgl2', '', 'wetlight needs WebGL2, and this browser lacks it or has it switched off.')
  // Phaser's types know only a 2D context here.
  return { type: PHASER_WEBGL, canvas, context: context as unknown as CanvasRenderingContext2D }
}

function rendererOf(scene: Phaser.Scene): Stage['renderer'] {
  if (!scene?.sys?.cameras?.main) {
    fail('bad-value', 'scene', `${quote(scene)} is not a running Phaser scene. Call attach(this, …) in create().`)
  }
  const renderer = scene.sys.renderer as Stage['renderer']
  if (typeof (renderer?.gl as WebGL2RenderingContext)?.texStorage2D !== 'function') {
    const mend = "Import webgl2 from 'wetlight/phaser', and replace the type in the game's config with `...webgl2(),`."
    fail('no-webgl2', 'scene', `wetlight needs WebGL2, and this game is drawing without it. ${mend}`)
  }
  if (!renderer.renderNodes) fail('bad-version', 'scene', 'wetlight needs Phaser 4.')
  return renderer
}

function hostOf(scene: Phaser.Scene, stage: Stage): Host<GameObject, Point> & { isYielded: boolean } {
  const { renderer, camera } = stage
  const run = (node: string): void =>
    (renderer.renderNodes.getNode(node) as ContextNode).run(renderer.baseDrawingContext)
  return {
    isYielded: false,
    down: 1,
    surface: { gl: renderer.gl as WebGL2RenderingContext, restoreState: false },
    readView(out) {
      // The matrix has the shake in it, which worldView lacks.
      const { a, b, d, e, f } = camera.getViewMatrix(true)
      out.x = -e / a
      out.y = -f / d
      out.width = camera.width / a
      out.height = camera.height / d
      out.isTurned = b !== 0
    },
    checkSource(source, path) {
      if (source?.scene === scene && typeof source.renderWebGLStep === 'function') return
      fail('bad-value', path, `${quote(source)} is not a game object of this scene, such as a Layer or a Container.`)
    },
    capture: (object, mapOf) => new ObjectCapture(stage, object, !!mapOf),
    canFollow: isPoint,
    locate(point, out) {
      const object = point as Partial<Phaser.GameObjects.Sprite> & Point
      if (object.willRender && !object.scene) return false
      const parent = object.parentContainer?.getWorldTransformMatrix()
      out.x = parent ? parent.getX(object.x, object.y) : object.x
      out.y = parent ? parent.getY(object.x, object.y) : object.y
      return true
    },
    holds(source, point) {
      let at = point as unknown as GameObject | undefined
      while (at && at !== source) at = at.parentContainer ?? at.displayList
      return at === source
    },
    lendContext(work) {
      if (this.isYielded) return work()
      run('YieldContext')
      try {
        work()
      } finally {
        run('RebindContext')
      }
    },
  }
}

/** A camera with filters draws into a framebuffer of its own size, and any other into its part of the canvas. */
function aim(target: DrawTarget, context: DrawingContext, camera: Stage['camera']): DrawTarget {
  target.framebuffer = context.useCanvas ? null : (context.framebuffer.webGLFramebuffer ?? null)
  target.x = context.useCanvas ? Math.round(camera.x) : 0
  target.y = context.useCanvas ? Math.round(context.height - camera.y - camera.height) : 0
  target.width = Math.round(camera.width)
  target.height = Math.round(camera.height)
  return target
}

/** Draws in the game's own context, under whatever in the scene is not a layer. It ends with the scene. */
export function attach(scene: Phaser.Scene, options: PhaserOptions): PhaserAttachment {
  const renderer = rendererOf(scene)
  const settings = checkOptions(options, ['camera', 'autoUpdate'])
  const { camera = scene.sys.cameras.main, autoUpdate = true } = options
  if (camera?.scene !== scene || !camera.getViewMatrix) {
    fail('bad-value', 'camera', `${quote(camera)} is not a camera of this scene.`)
  }
  checkSwitch(autoUpdate, 'autoUpdate')
  const stage: Stage = { renderer, camera, isEnabled: true }
  const host = hostOf(scene, stage)
  const core = new Core(host, settings)
  const target: DrawTarget = { framebuffer: null, x: 0, y: 0, width: 0, height: 0 }
  let isPrepared = false

  const extern = scene.sys.add.extern().setName('wetlight').setDepth(-Number.MAX_VALUE)
  extern.render = (_: unknown, context: DrawingContext): void => {
    if (!isPrepared || context.camera !== camera) return
    host.isYielded = true // Phaser yields and rebinds round an Extern
    try {
      core.draw(aim(target, context, camera))
    } finally {
      host.isYielded = false
    }
  }

  function advance(_: number, deltaMs: number): void {
    if (autoUpdate && stage.isEnabled) core.world.advance((deltaMs * (scene.time?.timeScale ?? 1)) / 1000)
  }

  /** Once the camera has moved for this frame, and before it draws. */
  function prepare(_: Phaser.Scene, drawing: Stage['camera']): void {
    if (drawing === camera) isPrepared = stage.isEnabled && core.prepare()
  }

  const { events } = scene.sys
  const attachment = core.attachment(() => {
    for (const [emitter, event, listener] of listeners) emitter.off(event, listener)
    extern.destroy()
  })
  const listeners: [Phaser.Events.EventEmitter, string, (...args: never[]) => void][] = [
    [events, 'postupdate', advance],
    [events, 'shutdown', attachment.dispose],
    [events, 'destroy', attachment.dispose],
    [camera, 'cameradestroy', attachment.dispose],
    [renderer, 'render', prepare],
  ]
  for (const [emitter, event, listener] of listeners) emitter.on(event, listener)
  return {
    ...attachment,
    get enabled() {
      return stage.isEnabled
    },
    set enabled(value) {
      stage.isEnabled = checkSwitch(value, 'enabled')
    },
  }
}
