import type { Application, Container, WebGLRenderer } from 'pixi.js'
import { fail, quote } from '../../errors'
import type { HostTarget } from '../../renderer/types'
import type { Feature } from '../../world/feature-types'
import { Core } from '../core'
import type { Host } from '../host'
import { checkOptions, checkSwitch } from '../options'
import { Splitter } from '../tree/splitter'
import type { AttachOptions, InAnyView, Attachment, WithFeatures } from '../types'
import { wrapMethod } from '../wrap'
import { Pixi7 } from './pixi-7'
import { Pixi8 } from './pixi-8'
import { PixiTree } from './tree'
import type { RenderCall, Version } from './version'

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

function isContainer(value: unknown): value is Container {
  return typeof (value as Container)?.toLocal === 'function' && !(value as Container).destroyed
}

function checkContainer(value: unknown, path: string): void {
  if (!isContainer(value)) fail('bad-value', path, `${quote(value)} is not a PixiJS Container.`)
}

/** An app does not know its own version, so that is told by what it has. */
function checkVersion({ stage, renderer }: Application): typeof Pixi7 | typeof Pixi8 {
  const refuse = (found: string): never =>
    fail('bad-version', 'app', `wetlight works with PixiJS 7.2 to 7.4, and from 8.8 on. This is ${found}.`)
  if ('renderGroup' in stage)
    return renderer.name !== 'webgl' || 'resetState' in renderer ? Pixi8 : refuse('8.0 to 8.7')
  if (!renderer.background) return refuse('6 or earlier')
  return 'backgroundColor' in renderer.background ? Pixi7 : refuse('7.0 or 7.1')
}

function checkContext(renderer: WebGLRenderer, isVersion7: boolean): void {
  const refuse = (found: string, mend: string): never =>
    fail('no-webgl2', 'app', `wetlight needs WebGL2, and PixiJS is drawing with ${found}. ${mend}`)
  if (isVersion7 && renderer.context?.webGLVersion !== 2) {
    refuse('something else', 'Leave forceCanvas off, and set settings.PREFER_ENV = ENV.WEBGL2 before making the app.')
  }
  if (!isVersion7 && renderer.name !== 'webgl')
    refuse(renderer.name, "Give app.init the option { preference: 'webgl' }.")
  if (renderer.context.webGLVersion !== 2) {
    refuse('WebGL1', 'Give app.init the option { preferWebGLVersion: 2 }, in a browser that has it.')
  }
}

function checkApp(app: Application): typeof Pixi7 | typeof Pixi8 {
  if (!app?.renderer || !isContainer(app.stage)) {
    fail('bad-value', 'app', `${quote(app)} is not a running PixiJS Application. Await app.init() first.`)
  }
  const found = checkVersion(app)
  checkContext(app.renderer as WebGLRenderer, found === Pixi7)
  return found
}

/** The options come first in PixiJS 8, and second in 7. */
function clears({ renderer }: Application, call: RenderCall): boolean {
  return renderer.background.clearBeforeRender && !call.some((part) => (part as { clear?: unknown })?.clear === false)
}

function hostOf(
  version: Version,
  tree: PixiTree,
  splitter: Splitter<Container>,
  camera: Container,
): Host<Container, Container> {
  return {
    ...splitter.hostMethods(),
    down: 1,
    surface: { gl: version.gl, restoreState: false },
    readView(out) {
      const { a, b, d, tx, ty } = tree.frameFromLevel()
      out.x = -tx / a
      out.y = -ty / d
      out.width = tree.frame.width / a
      out.height = tree.frame.height / d
      out.isTurned = b !== 0
    },
    checkSource: checkContainer,
    canFollow: isContainer,
    locate(object, out) {
      if (object.destroyed) return false
      // Its position, which is in its parent's terms, and not its origin, which a pivot would move.
      camera.toLocal(object.position, object.parent ?? camera, out)
      return true
    },
    lendContext: (work) => version.lendContext(work),
  }
}

/** Draws in the app's own context, under whatever on the stage is not a layer. */
export function attach<F extends Feature>(
  app: Application,
  options: InAnyView<PixiOptions> & { features: readonly F[] },
): WithFeatures<PixiAttachment, F>
export function attach(app: Application, options: InAnyView<PixiOptions>): PixiAttachment
export function attach(app: Application, options: InAnyView<PixiOptions>): PixiAttachment {
  const Found = checkApp(app)
  const settings = checkOptions(options, ['camera', 'autoUpdate'])
  const { camera = app.stage, autoUpdate = true } = options
  checkContainer(camera, 'camera')
  const ticker = checkSwitch(autoUpdate, 'autoUpdate') ? app.ticker : undefined
  const { renderer } = app
  const empty: Container = Reflect.construct(app.stage.constructor, [])
  const version: Version = new Found(app, empty)
  const tree = new PixiTree(app, version, camera, empty)
  const lookAtScreen = (): void => version.readFrame([app.stage], tree.frame)
  lookAtScreen()
  const splitter = new Splitter(tree, version.gl, settings.drawing.look === 'painted')
  const core = splitter.orDestroy(() => new Core(hostOf(version, tree, splitter, camera), settings))
  const target: HostTarget = { framebuffer: null, width: 0, height: 0 }
  let isEnabled = true
  let isDrawing = false

  /** Whether onto the screen or into a texture. Returns false if there is nothing of ours to draw. */
  function drawStage(call: RenderCall): boolean {
    const { overrides } = splitter
    version.readFrame(call, tree.frame)
    const sources = splitter.captures.filter(({ layer }) => !layer).map(({ source }) => source)
    version.beginFrame(splitter.game && camera !== app.stage ? [camera, ...sources] : sources, overrides)
    if (!core.prepare()) return false
    const { mark } = overrides
    splitter.hideLayers()
    if (core.showsBackground) splitter.keepPart('background')
    else tree.drawOnly(app.stage, [], false, overrides)
    version.drawUnder(call, target)
    overrides.undoTo(mark)
    core.hosting.isBackgroundPlain =
      splitter.game?.parts.background.length === 0 && clears(app, call) && !tree.altersChildren(app.stage)
    core.draw(target)
    splitter.hideLayers()
    if (core.showsBackground || splitter.game) splitter.keepPart('rest')
    version.drawOver(call)
    return true
  }

  const unwrap = wrapMethod(renderer as { render(...call: RenderCall): void }, 'render', (render) => (...call) => {
    if (isDrawing) return render(...call)
    const isOurs = isEnabled && version.containerOf(call) === app.stage && app.stage.visible && !camera.destroyed
    isDrawing = true
    try {
      if (isOurs && drawStage(call)) return
      splitter.hideMaps()
      render(...call)
    } finally {
      isDrawing = false
      splitter.overrides.undoTo(0)
      if (isOurs) {
        lookAtScreen()
        core.aimCamera()
      }
    }
  })

  function advance(): void {
    if (camera.destroyed) return attachment.dispose()
    if (!isEnabled) return
    lookAtScreen()
    core.follow()
    core.world.advance((ticker?.deltaMS ?? 0) / 1000)
  }

  let isBeingDestroyed = false
  const attachment = core.attachment(() => {
    if (app.ticker) ticker?.remove(advance)
    unwrap()
    splitter.destroy()
    version.destroy?.()
    empty.destroy()
    // A runner counts its listeners before it calls them, so none may leave while the renderer is being destroyed.
    if (!isBeingDestroyed) renderer.runners.destroy.remove(ending)
  })
  const ending = {
    destroy(): void {
      isBeingDestroyed = true
      attachment.dispose()
    },
  }
  renderer.runners.destroy.add(ending)
  ticker?.add(advance, undefined, TICKER_PRIORITY)
  return {
    ...attachment,
    get enabled() {
      return isEnabled
    },
    set enabled(value) {
      isEnabled = checkSwitch(value, 'enabled')
    },
  }
}
