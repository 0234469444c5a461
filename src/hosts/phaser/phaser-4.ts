import type Phaser from 'phaser'
import type { HostTarget } from '../../renderer/types'
import type { View } from '../host'
import {
  type Camera,
  type GameObject,
  type RenderTexture,
  type Surface,
  type Version,
  another,
  cameraOver,
  staticSize,
} from './version'

type DrawingContext = Phaser.Renderer.WebGL.DrawingContext
type ListCompositor = Phaser.Renderer.WebGL.RenderNodes.ListCompositor
type ContextNode = Phaser.Renderer.WebGL.RenderNodes.YieldContext

const NORMAL_BLEND = 0

export class Phaser4 implements Version {
  constructor(
    private readonly renderer: Phaser.Renderer.WebGL.WebGLRenderer,
    private readonly camera: Camera,
  ) {}

  readView(out: View): void {
    const { camera } = this
    // The matrix has the shake in it, which worldView lacks.
    const { a, b, d, e, f } = camera.getViewMatrix(true)
    out.x = -e / a
    out.y = -f / d
    out.width = camera.width / a
    out.height = camera.height / d
    out.isTurned = b !== 0
  }

  createTexture(): RenderTexture {
    const { renderer } = this
    // One that cleared itself would do so again whenever a Container goes back to it from a blend mode.
    const context = another(renderer.baseDrawingContext, renderer, { width: 1, height: 1, autoClear: false })
    const texture: RenderTexture = {
      texture: {},
      width: 0,
      height: 0,
      draw: (objects, area) => {
        const camera = area
          ? cameraOver(this.camera, area, ...staticSize(renderer.gl as WebGL2RenderingContext, area))
          : this.camera
        if (context.width !== camera.width || context.height !== camera.height)
          context.resize(camera.width, camera.height)
        context.setCamera(camera)
        context.use()
        context.clear(renderer.gl.COLOR_BUFFER_BIT | renderer.gl.STENCIL_BUFFER_BIT)
        try {
          this.drawList(context, objects)
        } finally {
          context.release()
          if (area) camera.destroy()
        }
        texture.texture = context.texture?.webGLTexture as WebGLTexture
        texture.width = context.width
        texture.height = context.height
      },
      destroy: () => context.destroy(),
    }
    return texture
  }

  createStandIn(onDraw: (surface: Surface) => void): GameObject {
    let context: DrawingContext
    const surface: Surface = {
      target: { framebuffer: null, width: 0, height: 0 },
      draw: (objects) => this.drawList(context, objects),
    }
    const renderWebGLStep = (_: unknown, __: unknown, given: DrawingContext): void => {
      this.aim(surface.target, (context = given))
      onDraw(surface)
    }
    return { blendMode: NORMAL_BLEND, renderWebGLStep } as unknown as GameObject
  }

  lendContext(work: () => void): void {
    this.runNode('YieldContext')
    try {
      work()
    } finally {
      this.runNode('RebindContext')
    }
  }

  private runNode(name: string): void {
    ;(this.renderer.renderNodes.getNode(name) as ContextNode).run(this.renderer.baseDrawingContext)
  }

  private drawList(context: DrawingContext, objects: readonly GameObject[]): void {
    const compositor = this.renderer.renderNodes.getNode('ListCompositor') as ListCompositor
    if (objects.every((object) => !object.parentContainer)) return compositor.run(context, objects as GameObject[])
    for (const object of objects) compositor.run(context, [object], object.parentContainer?.getWorldTransformMatrix())
  }

  /** A camera with filters draws into a framebuffer of its own size, and any other into its part of the canvas. */
  private aim(target: HostTarget, context: DrawingContext): void {
    const { camera } = this
    target.framebuffer = context.useCanvas ? null : (context.framebuffer.webGLFramebuffer ?? null)
    target.x = context.useCanvas ? Math.round(camera.x) : 0
    target.y = context.useCanvas ? Math.round(context.height - camera.y - camera.height) : 0
    target.width = Math.round(camera.width)
    target.height = Math.round(camera.height)
  }
}
