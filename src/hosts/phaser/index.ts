import type Phaser from 'phaser'
import { fail, quote } from '../../errors'
import { holdPrograms } from '../../gpu/programs'
import type { Feature } from '../../world/feature-types'
import { Core } from '../core'
import type { Host } from '../host'
import { checkOptions, checkSwitch, isPoint } from '../options'
import { Splitter } from '../tree/splitter'
import type {
  AttachOptions,
  InAnyView,
  Attachment,
  Layer,
  LayerOptions,
  Point,
  WithFeatures,
  GridOptions,
  Member,
  SolidOptions,
  Thing,
  TileLayerOptions,
} from '../types'
import { wrapMethod } from '../wrap'
import { gridOf } from './grid'
import { Phaser3 } from './phaser-3'
import { Phaser4 } from './phaser-4'
import { type Node, PhaserTree, isGroup } from './tree'
import type { Camera, GameObject, Surface, Version } from './version'

type Renderer = Phaser.Renderer.WebGL.WebGLRenderer

export interface PhaserOptions extends AttachOptions {
  /** The scene's main camera by default. */
  camera?: Phaser.Cameras.Scene2D.Camera
  /** Advances the world with the scene, so not while that is paused. Give `false` to call `world.advance` yourself. */
  autoUpdate?: boolean
}

export interface PhaserAttachment extends Attachment<Phaser.GameObjects.GameObject, Point> {
  /** Stands a game object, or all the members of a Group, up as a sheet at one depth. */
  layer(
    source: Phaser.GameObjects.GameObject | Phaser.GameObjects.Group,
    options?: LayerOptions<Phaser.GameObjects.GameObject | Phaser.GameObjects.Group>,
  ): Layer
  /** Makes what collides in a tile layer solid, and follows its edits. Or takes a grid in pixels. */
  tiles(
    layer: Phaser.GameObjects.GameObject | GridOptions<Point>,
    options?: TileLayerOptions<Phaser.Tilemaps.Tile>,
  ): Thing<Partial<GridOptions<Point>>>
  solid(object: Phaser.GameObjects.GameObject | Phaser.GameObjects.Group | Point, options?: SolidOptions): Member
  backdrop(object: Phaser.GameObjects.GameObject | Phaser.GameObjects.Group | Point): Member
  exclude(object: Phaser.GameObjects.GameObject | Phaser.GameObjects.Group | Point): Member
  /** While false, Phaser draws the layers itself and the scene leaves the world alone. */
  enabled: boolean
}

/** For each game, what lets go of the programs that a scene left behind when it shut down. */
const keptPrograms = new WeakMap<Phaser.Game, () => void>()

/** Many games restart their scene at each death, and linking every program again would stall each time. */
function keepPrograms(game: Phaser.Game, gl: WebGL2RenderingContext): () => void {
  const letGo = holdPrograms(gl)
  const end = (): void => {
    game.events.off('destroy', end)
    letGo()
  }
  keptPrograms.get(game)?.()
  keptPrograms.set(game, end)
  game.events.once('destroy', end)
  return end
}

/** A game does not know its own version, so that is told by what it has. */
function checkVersion(scene: Phaser.Scene): void {
  const isTooOld = scene?.sys ? scene.sys.textures && !scene.sys.textures.addDynamicTexture : !!scene?.game
  if (!isTooOld) return
  const found = (globalThis as { Phaser?: { VERSION?: string } }).Phaser?.VERSION ?? 'older'
  fail('bad-version', 'scene', `wetlight works with Phaser 3.60 to 3.90, and with Phaser 4. This is ${found}.`)
}

function rendererOf(scene: Phaser.Scene): Renderer {
  checkVersion(scene)
  if (!scene?.sys?.cameras?.main) {
    fail('bad-value', 'scene', `${quote(scene)} is not a running Phaser scene. Call attach(this, …) in create().`)
  }
  const renderer = scene.sys.renderer as Renderer
  if (typeof (renderer?.gl as WebGL2RenderingContext)?.texStorage2D !== 'function') {
    const mend = "Import webgl2 from 'wetlight/phaser', and replace the type in the game's config with `...webgl2(),`."
    fail('no-webgl2', 'scene', `wetlight needs WebGL2, and this game is drawing without it. ${mend}`)
  }
  return renderer
}

/** Whether a camera finds the canvas freshly cleared. */
function isDrawnFirst({ sys }: Phaser.Scene, camera: Camera): boolean {
  const { scenes } = sys.game.scene
  let first = 0
  while (scenes[first] && !scenes[first].sys.isVisible()) first++
  return scenes[first]?.sys === sys && sys.cameras.cameras[0] === camera && sys.game.config.clearBeforeRender
}

function hostOf(scene: Phaser.Scene, version: Version, splitter: Splitter<Node>): Host<Node, Node & Point> {
  return {
    // What is followed has an x and a y, which a group or the display list lacks.
    ...(splitter.hostMethods() as Pick<Host<Node, Node & Point>, 'capture' | 'isShown' | 'boundsOf'>),
    down: 1,
    surface: { gl: (scene.sys.renderer as Renderer).gl as WebGL2RenderingContext, restoreState: false },
    readView: (out) => version.readView(out),
    checkSource(source, path) {
      if (source?.scene === scene && (typeof source.willRender === 'function' || isGroup(source))) return
      fail('bad-value', path, `${quote(source)} is not a game object or a Group of this scene.`)
    },
    canFollow: isPoint,
    gridOf,
    isTileLayer: (object) => 'tilemap' in object,
    locate(object, out) {
      if ('willRender' in object && !object.scene) return false
      const parent = object.parentContainer?.getWorldTransformMatrix()
      out.x = parent ? parent.getX(object.x, object.y) : object.x
      out.y = parent ? parent.getY(object.x, object.y) : object.y
      return true
    },
    lendContext: (work) => version.lendContext(work),
  }
}

/** Draws in the game's own context, under whatever in the scene is not a layer. It ends with the scene. */
export function attach<F extends Feature>(
  scene: Phaser.Scene,
  options: InAnyView<PhaserOptions> & { features: readonly F[] },
): WithFeatures<PhaserAttachment, F>
export function attach(scene: Phaser.Scene, options: InAnyView<PhaserOptions>): PhaserAttachment
export function attach(scene: Phaser.Scene, options: InAnyView<PhaserOptions>): PhaserAttachment {
  const renderer = rendererOf(scene)
  const settings = checkOptions(options, ['camera', 'autoUpdate'])
  if (settings.view !== 'street' && options.pixelArt === undefined)
    settings.artPixel = Number(scene.sys.game.config.pixelArt)
  const { camera = scene.sys.cameras.main, autoUpdate = true } = options
  if (camera?.scene !== scene || !camera.worldView) {
    fail('bad-value', 'camera', `${quote(camera)} is not a camera of this scene.`)
  }
  checkSwitch(autoUpdate, 'autoUpdate')
  const { game, events } = scene.sys
  const gl = renderer.gl as WebGL2RenderingContext
  const version: Version = renderer.renderNodes ? new Phaser4(renderer, camera) : new Phaser3(renderer, camera)
  const tree = new PhaserTree(camera, version)
  const splitter = new Splitter(tree, gl, settings.drawing.look === 'painted')
  const { overrides } = splitter
  const core = splitter.orDestroy(() => new Core(hostOf(scene, version, splitter), settings))
  keptPrograms.get(game)?.()
  let isEnabled = true
  let letGoOfPrograms: (() => void) | undefined

  /** It comes first in the camera's list, and all that is not a layer follows it. */
  const standIn = version.createStandIn((surface: Surface) => {
    if (core.showsBackground) {
      const { mark } = overrides
      splitter.keepPart('background')
      surface.draw(tree.visibleChildren())
      overrides.undoTo(mark)
    }
    if (core.showsBackground || splitter.game) splitter.keepPart('rest')
    core.hosting.isBackgroundPlain = splitter.game?.parts.background.length === 0 && isDrawnFirst(scene, camera)
    core.draw(surface.target)
  })

  function listFor(children: GameObject[], drawing: Camera): GameObject[] {
    const isOurs = isEnabled && drawing === camera && core.prepare()
    if (isOurs) splitter.hideLayers()
    else splitter.hideMaps()
    if (!isOurs) return children.filter((child) => !child.willRender || child.willRender(drawing))
    const { mark } = overrides
    if (core.showsBackground || splitter.game) splitter.keepPart('rest')
    const rest = tree.visibleChildren()
    overrides.undoTo(mark)
    return [standIn, ...rest]
  }

  const unwrap = wrapMethod(renderer, 'render', (render) => (drawn, children, drawing) => {
    if (drawn !== scene) return render(drawn, children, drawing)
    try {
      render(drawn, listFor(children, drawing), drawing)
    } finally {
      overrides.undoTo(0)
    }
  })

  function advance(_: number, deltaMs: number): void {
    if (!autoUpdate || !isEnabled) return
    // What the game has dug or moved in this frame counts in its ticks.
    if (splitter.game) core.follow()
    core.world.advance((deltaMs * (scene.time?.timeScale ?? 1)) / 1000)
  }

  const attachment = core.attachment(() => {
    for (const [emitter, event, listener] of listeners) emitter.off(event, listener)
    unwrap()
    splitter.destroy()
    version.destroy?.()
  })

  /** A scene that shuts down destroys its cameras. */
  function endWithScene(): void {
    if (!core.isDisposed) letGoOfPrograms = keepPrograms(game, gl)
    attachment.dispose()
  }

  const listeners: [Phaser.Events.EventEmitter, string, (...args: never[]) => void][] = [
    [events, 'postupdate', advance],
    [events, 'shutdown', endWithScene],
    [events, 'destroy', endWithScene],
    [camera, 'cameradestroy', endWithScene],
  ]
  for (const [emitter, event, listener] of listeners) emitter.on(event, listener)
  return {
    ...(attachment as unknown as PhaserAttachment),
    dispose() {
      attachment.dispose()
      letGoOfPrograms?.()
    },
    get enabled() {
      return isEnabled
    },
    set enabled(value) {
      isEnabled = checkSwitch(value, 'enabled')
    },
  }
}
