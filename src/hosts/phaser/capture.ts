import type Phaser from 'phaser'
import { fail } from '../../errors'
import type { HostTexture } from '../../gpu/images'
import type { Capture } from '../host'
import { staticResolution, wholeArea } from '../static-area'
import type { Area } from '../types'

type GameObject = Phaser.GameObjects.GameObject
type Camera = Phaser.Cameras.Scene2D.Camera
type DrawingContext = Phaser.Renderer.WebGL.DrawingContext
type ListCompositor = Phaser.Renderer.WebGL.RenderNodes.ListCompositor

export interface Stage {
  renderer: Phaser.Renderer.WebGL.WebGLRenderer
  camera: Camera
  isEnabled: boolean
}

/** Classes are reached through the game's own objects, because importing Phaser throws where there is no DOM. */
function another<Instance extends object>(like: Instance, ...args: unknown[]): Instance {
  return Reflect.construct(like.constructor, args)
}

function boundsOf(object: GameObject): Phaser.Geom.Rectangle[] {
  const { list, getBounds } = object as Phaser.GameObjects.Container
  if (list) return list.flatMap(boundsOf)
  if (getBounds) return [getBounds.call(object)]
  return fail('bad-value', 'area', `Phaser cannot tell the bounds of a ${object.type}. Give its static layer an area.`)
}

/** Has Phaser draw a game object into a texture, not onto the screen. It stays in the scene, where input reaches it. */
export class ObjectCapture implements Capture {
  readonly image: HostTexture = { texture: {}, width: 0, height: 0, flipY: true }
  private readonly context: DrawingContext
  private readonly objects: GameObject[]
  private isTaking = false

  constructor(
    private readonly stage: Stage,
    private readonly object: GameObject,
    isMap: boolean,
  ) {
    const { renderer } = stage
    this.context = another(renderer.baseDrawingContext, renderer, { width: 1, height: 1 })
    this.objects = [object]
    const step = object.renderWebGLStep
    // Other cameras, such as a minimap's, still show it as it is. A map is for no camera at all.
    object.renderWebGLStep = (...args): void => {
      const isOurs = isMap || (stage.isEnabled && args[2].camera === stage.camera)
      if (this.isTaking || !isOurs) step.apply(object, args)
    }
  }

  take(area: Area | undefined): void {
    const { context, object, image } = this
    const camera = area ? this.cameraOver(area) : this.stage.camera
    if (context.width !== camera.width || context.height !== camera.height) context.resize(camera.width, camera.height)
    context.setCamera(camera)
    context.use()
    this.isTaking = true
    try {
      const compositor = this.stage.renderer.renderNodes.getNode('ListCompositor') as ListCompositor
      const parentMatrix = object.parentContainer?.getWorldTransformMatrix()
      if (object.willRender(camera)) compositor.run(context, this.objects, parentMatrix)
    } finally {
      this.isTaking = false
      context.release()
      if (area) camera.destroy()
    }
    image.texture = context.texture?.webGLTexture as WebGLTexture
    image.width = context.width
    image.height = context.height
  }

  bounds(): Area | undefined {
    const all = boundsOf(this.object)
    if (all.length === 0) return undefined
    const least = (side: (box: Phaser.Geom.Rectangle) => number): number =>
      all.reduce((low, box) => Math.min(low, side(box)), Infinity)
    const [left, top] = [least((box) => box.left), least((box) => box.top)]
    return wholeArea(left, top, -least((box) => -box.right), -least((box) => -box.bottom))
  }

  isGone(): boolean {
    return !this.object.scene
  }

  release(): void {
    Reflect.deleteProperty(this.object, 'renderWebGLStep')
    this.context.destroy()
  }

  private cameraOver(area: Area): Camera {
    const { renderer, camera: like } = this.stage
    const zoom = staticResolution(renderer.gl as WebGL2RenderingContext, area, 1)
    const [width, height] = [area.width, area.height].map((side) => Math.max(1, Math.round(side * zoom)))
    const camera = another(like, 0, 0, width, height)
    camera.setScene(like.scene, false)
    camera.setOrigin(0, 0).setScroll(area.x, area.y)
    camera.setZoom(width / area.width, height / area.height).preRender()
    return camera
  }
}
