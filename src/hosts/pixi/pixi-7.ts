import type { Application, Container, Matrix, Rectangle } from 'pixi.js'
import type { HostTarget } from '../../renderer/types'
import type { Overrides } from '../tree/overrides'
import type { Frame, RenderCall, RenderTexture, Version } from './version'

// The project is typed against PixiJS 8, so these say what is used of 7.
interface Texture7 {
  readonly width: number
  readonly height: number
  readonly resolution: number
  readonly frame: Rectangle
  readonly baseTexture: {
    realWidth: number
    realHeight: number
    _glTextures: Record<number, { texture: WebGLTexture }>
  }
  setResolution(resolution: number): void
  resize(width: number, height: number): void
  destroy(withBase: boolean): void
}

interface Options7 {
  renderTexture?: Texture7
  transform?: Matrix
  clear?: boolean
  blit?: boolean
}

interface Renderer7 {
  readonly gl: WebGL2RenderingContext
  readonly CONTEXT_UID: number
  readonly screen: Rectangle
  readonly resolution: number
  readonly multisample: number
  readonly framebuffer: { viewport: Rectangle; blit(): void }
  readonly shader: { reset(): void }
  readonly batch: { flush(): void }
  render(container: Container, options?: Options7): void
  generateTexture(container: Container, options: object): Texture7
  reset(): void
}

interface Stage7 {
  enableTempParent(): Container
  updateTransform(): void
  disableTempParent(parent: Container): void
}

function doNothing(): void {}

export class Pixi7 implements Version {
  readonly gl: WebGL2RenderingContext
  private readonly renderer: Renderer7
  private readonly spare: Matrix

  constructor(
    private readonly app: Application,
    private readonly empty: Container,
  ) {
    this.renderer = app.renderer as unknown as Renderer7
    this.gl = this.renderer.gl
    this.spare = empty.localTransform.clone()
  }

  altersChildren(node: Container): boolean {
    return node.alpha !== 1 || !!node.mask || !!node.filters?.length
  }

  hide(node: Container, overrides: Overrides): void {
    overrides.set(node, 'renderable', false)
  }

  drawOnly(node: Container, children: readonly Container[], withItself: boolean, overrides: Overrides): void {
    overrides.set(node, 'children', children)
    if (!withItself) overrides.set(node, '_render', doNothing)
  }

  localTransformOf(node: Container): Matrix {
    ;(node as unknown as { transform: Container }).transform.updateLocalTransform()
    return node.localTransform
  }

  localBoundsOf(node: Container): ReturnType<Version['localBoundsOf']> {
    return node.getLocalBounds()
  }

  createTexture(): RenderTexture {
    const { renderer, spare } = this
    const region = Object.assign(renderer.screen.clone(), { width: 1, height: 1 })
    const texture = renderer.generateTexture(this.empty, { region, multisample: renderer.multisample })
    const { baseTexture } = texture
    return {
      get glTexture() {
        return baseTexture._glTextures[renderer.CONTEXT_UID].texture
      },
      get pixelWidth() {
        return baseTexture.realWidth
      },
      get pixelHeight() {
        return baseTexture.realHeight
      },
      resize(width, height, resolution) {
        texture.setResolution(resolution)
        texture.resize(width, height)
        return texture
      },
      draw: (container, transform) => {
        // Here a transform comes on top of the container's own.
        spare.copyFrom(this.localTransformOf(container)).invert().prepend(transform)
        renderer.render(container, { renderTexture: texture, transform: spare, clear: true })
        renderer.framebuffer.blit()
      },
      destroy: () => texture.destroy(true),
    }
  }

  containerOf([container]: RenderCall): Container {
    return container as Container
  }

  readFrame([, options]: RenderCall, out: Frame): void {
    const { renderTexture, transform } = (options ?? {}) as Options7
    const { width, height } = renderTexture?.frame ?? this.renderer.screen
    out.width = width
    out.height = height
    out.resolution = (renderTexture ?? this.renderer).resolution
    if (transform) out.fromScreen.copyFrom(transform)
    else out.fromScreen.identity()
  }

  /** A mask may lie in a part of the tree that is left out of a draw, where nothing would move it to its place. */
  beginFrame(): void {
    const stage = this.app.stage as unknown as Stage7
    const parent = stage.enableTempParent()
    stage.updateTransform()
    stage.disableTempParent(parent)
  }

  drawUnder([container, options]: RenderCall, out: HostTarget): void {
    const { gl, renderer } = this
    renderer.render(container as Container, { ...(options as Options7), blit: false })
    const { x, y, width, height } = renderer.framebuffer.viewport
    Object.assign(out, { x, y, width, height })
    out.framebuffer = gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING)
    out.isFlipped = out.framebuffer !== null
  }

  drawOver([container, options]: RenderCall): void {
    this.renderer.render(container as Container, { ...(options as Options7), clear: false })
  }

  lendContext(work: () => void): void {
    this.renderer.batch.flush()
    try {
      work()
    } finally {
      this.renderer.shader.reset() // or the reset would set uniforms of a program that is no longer in use
      this.renderer.reset()
    }
  }
}
