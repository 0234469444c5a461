import type { Application, Container, RenderOptions, Ticker, WebGLRenderer } from 'pixi.js'
import { fail, quote } from '../../errors'
import { Core } from '../core'
import type { Host } from '../host'
import { checkOptions, checkSwitch } from '../options'
import type { AttachOptions, Attachment } from '../types'
import { ContainerCapture, type Stage } from './capture'

export interface PixiOptions extends AttachOptions {
  /** The container that you move and scale to scroll and zoom. Pixels are its own. The stage by default. */
  camera?: Container
  /** Advances the world on the app's ticker. Give `false` to call `world.advance` yourself. */
  autoUpdate?: boolean
}

export interface PixiAttachment extends Attachment<Container, Container> {
  /** While false, PixiJS draws the layers itself and the ticker leaves the world alone. */
  enabled: boolean
}

/** Just before the app draws, at UPDATE_PRIORITY.LOW. */
const TICKER_PRIORITY = -24
const CLEAR_DEPTH_AND_STENCIL = 0x500
const TRANSPARENT = [0, 0, 0, 0]

function isContainer(value: unknown): value is Container {
  return typeof (value as Container)?.getGlobalTransform === 'function' && !(value as Container).destroyed
}

function checkContainer(value: unknown, path: string): void {
  if (!isContainer(value)) fail('bad-value', path, `${quote(value)} is not a PixiJS Container.`)
}

function rendererOf(app: Application): WebGLRenderer {
  if (!app?.renderer || !isContainer(app.stage)) {
    fail('bad-value', 'app', `${quote(app)} is not a running PixiJS 8 Application. Await app.init() first.`)
  }
  const renderer = app.renderer as WebGLRenderer
  if (renderer.name !== 'webgl') {
    const mend = "Give app.init the option { preference: 'webgl' }."
    fail('no-webgl2', 'app', `wetlight needs WebGL2, and PixiJS is drawing with ${renderer.name}. ${mend}`)
  }
  if (renderer.context.webGLVersion !== 2) {
    const mend = 'Give app.init the option { preferWebGLVersion: 2 }, in a browser that has it.'
    fail('no-webgl2', 'app', `wetlight needs WebGL2, and PixiJS is drawing with WebGL1. ${mend}`)
  }
  if (!renderer.resetState) fail('bad-version', 'app', 'wetlight needs PixiJS 8.8 or later.')
  return renderer
}

function hostOf(stage: Stage): Host<Container, Container> {
  const { renderer, camera } = stage
  const { gl } = renderer
  const matrix = camera.localTransform.clone()
  return {
    down: 1,
    surface: { gl, restoreState: false },
    readView(out) {
      const { a, b, d, tx, ty } = camera.getGlobalTransform(matrix, false)
      out.x = -tx / a
      out.y = -ty / d
      out.width = renderer.screen.width / a
      out.height = renderer.screen.height / d
      out.isTurned = b !== 0
    },
    checkSource: checkContainer,
    capture: (container, mapOf) => new ContainerCapture(stage, container, mapOf),
    canFollow: isContainer,
    locate(object, out) {
      if (object.destroyed) return false
      // Its position, which is in its parent's terms, and not its origin, which a pivot would move.
      camera.toLocal(object.position, object.parent ?? camera, out)
      return true
    },
    holds(container, object) {
      for (let at: Container | null = object; at; at = at.parent) if (at === container) return true
      return false
    },
    lendContext(work) {
      try {
        work()
      } finally {
        // resetState takes the clear colour for granted, and in older versions the viewport.
        const { x, y, width, height } = renderer.renderTarget.viewport
        gl.viewport(x, y, width, height)
        gl.clearColor(0, 0, 0, 0)
        renderer.resetState()
      }
    },
  }
}

/** Draws our picture whenever the stage is about to be drawn on the screen, and keeps PixiJS from clearing it away. */
function createRenderHooks(app: Application, stage: Stage, core: Core<Container, Container>): object {
  const { renderer } = stage
  const asked: Pick<RenderOptions, 'clear' | 'clearColor'> = {}
  let changed: RenderOptions | undefined
  return {
    prerender(options: RenderOptions): void {
      const isScreen = options.container === app.stage && options.target === renderer.view.renderTarget
      if (!isScreen || !stage.isEnabled || stage.camera.destroyed || !core.prepare()) return
      core.draw()
      changed = options
      asked.clear = options.clear
      asked.clearColor = options.clearColor
      // A back buffer is blended onto the screen at the end, so it must start empty.
      options.clear = renderer.backBuffer.useBackBuffer || CLEAR_DEPTH_AND_STENCIL
      options.clearColor = TRANSPARENT
    },
    postrender(options: RenderOptions): void {
      if (options !== changed) return
      Object.assign(options, asked)
      changed = undefined
    },
  }
}

/** Draws in the app's own context, under whatever on the stage is not a layer. */
export function attach(app: Application, options: PixiOptions): PixiAttachment {
  const renderer = rendererOf(app)
  const settings = checkOptions(options, ['camera', 'autoUpdate'])
  const { camera = app.stage, autoUpdate = true } = options
  checkContainer(camera, 'camera')
  const ticker = checkSwitch(autoUpdate, 'autoUpdate') ? app.ticker : undefined
  const empty: Container = Reflect.construct(app.stage.constructor, [])
  const stage: Stage = { renderer, camera, empty, captures: new Set(), isEnabled: true }
  const core = new Core(hostOf(stage), settings)
  const { prerender, postrender, destroy } = renderer.runners
  const runners = [prerender, postrender, destroy]

  let isBeingDestroyed = false
  const attachment = core.attachment(() => {
    if (app.ticker) ticker?.remove(advance)
    empty.destroy()
    // A runner counts its listeners before it calls them, so none may leave while the renderer is being destroyed.
    if (!isBeingDestroyed) for (const runner of runners) runner.remove(hooks)
  })
  const hooks = {
    ...createRenderHooks(app, stage, core),
    destroy(): void {
      isBeingDestroyed = true
      attachment.dispose()
    },
  }

  function advance({ deltaMS }: Ticker): void {
    if (camera.destroyed) return attachment.dispose()
    if (!stage.isEnabled) return
    core.follow()
    core.world.advance(deltaMS / 1000)
  }

  for (const runner of runners) runner.add(hooks)
  ticker?.add(advance, undefined, TICKER_PRIORITY)
  return {
    ...attachment,
    get enabled() {
      return stage.isEnabled
    },
    set enabled(value) {
      stage.isEnabled = checkSwitch(value, 'enabled')
      for (const capture of stage.captures) capture.hide()
    },
  }
}
