import type Phaser from 'phaser'
import type { View } from '../host'
import type { Area } from '../types'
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

// The project is typed against Phaser 4, so these say what is used of 3. From 3.80 on, GL objects come in wrappers.
type Framebuffer3 = WebGLFramebuffer & { webGLFramebuffer?: WebGLFramebuffer }

interface Target3 {
  readonly width: number
  readonly height: number
  readonly framebuffer: Framebuffer3
  readonly texture: WebGLTexture & { webGLTexture?: WebGLTexture }
  destroy(): void
}

interface Renderer3 {
  readonly gl: WebGL2RenderingContext
  readonly width: number
  readonly height: number
  readonly renderTarget: Target3
  readonly currentFramebuffer: Framebuffer3 | null
  readonly pipelines: { clear(): void; rebind(): void }
  newType: boolean
  nextTypeMatch: boolean
  currentType: string
  flush(): void
  setBlendMode(mode: number): void
  pushFramebuffer(framebuffer: Framebuffer3, updateScissor: boolean, setViewport: boolean): void
  popFramebuffer(updateScissor: boolean, setViewport: boolean): void
  resetScissor(): void
  hasActiveStencilMask(): boolean
}

interface Object3 extends GameObject {
  readonly blendMode: number
  readonly mask?: {
    preRenderWebGL(renderer: Renderer3, object: Object3, camera: Camera): void
    postRenderWebGL(renderer: Renderer3, camera: Camera): void
  }
  renderWebGL(renderer: Renderer3, object: Object3, camera: Camera, parent?: object): void
}

const NORMAL_BLEND = 0

function glFramebufferOf(framebuffer: Framebuffer3 | null): WebGLFramebuffer | null {
  return framebuffer?.webGLFramebuffer ?? framebuffer ?? null
}

/**
 * Phaser 3's masks and effects take for granted that a target is the size of the canvas. So any other picture, of a smaller
 * camera or of a static layer, is drawn at that size and copied, piece by piece if it is larger.
 */
export class Phaser3 implements Version {
  private readonly renderer: Renderer3
  private scratch: Target3 | undefined

  constructor(
    renderer: Phaser.Renderer.WebGL.WebGLRenderer,
    private readonly camera: Camera,
  ) {
    this.renderer = renderer as unknown as Renderer3
  }

  readView(out: View): void {
    const { camera } = this
    // The matrix has the shake in it, which worldView lacks.
    const { a, b, d, e, f } = (camera as unknown as { matrix: Phaser.GameObjects.Components.TransformMatrix }).matrix
    out.x = camera.scrollX + (camera.x - e) / a
    out.y = camera.scrollY + (camera.y - f) / d
    out.width = camera.width / a
    out.height = camera.height / d
    out.isTurned = b !== 0
  }

  createTexture(): RenderTexture {
    let target: Target3 | undefined
    const texture: RenderTexture = {
      texture: {},
      width: 0,
      height: 0,
      draw: (objects, area) => {
        const { camera, renderer } = this
        const [width, height] = area
          ? staticSize(renderer.gl, area)
          : [Math.round(camera.width), Math.round(camera.height)]
        target = this.fitted(target, width, height)
        if (area) this.drawPieces(target, objects, area)
        else this.drawView(target, objects)
        Object.assign(texture, { texture: target.texture.webGLTexture ?? target.texture, width, height })
      },
      destroy: () => target?.destroy(),
    }
    return texture
  }

  createStandIn(onDraw: (surface: Surface) => void): GameObject {
    const { renderer, camera } = this
    const surface: Surface = {
      target: { framebuffer: null, width: 0, height: 0 },
      draw: (objects) => this.drawList(objects, camera),
    }
    function renderWebGL(): void {
      const { target } = surface
      target.framebuffer = glFramebufferOf(renderer.currentFramebuffer)
      target.x = Math.round(camera.x)
      target.y = Math.round(renderer.height - camera.y - camera.height)
      target.width = Math.round(camera.width)
      target.height = Math.round(camera.height)
      onDraw(surface)
    }
    return { type: 'wetlight', blendMode: NORMAL_BLEND, renderWebGL } as unknown as GameObject
  }

  lendContext(work: () => void): void {
    const { renderer } = this
    const { gl } = renderer
    renderer.pipelines.clear()
    try {
      work()
    } finally {
      gl.bindFramebuffer(gl.FRAMEBUFFER, glFramebufferOf(renderer.currentFramebuffer))
      renderer.resetScissor()
      if (renderer.hasActiveStencilMask()) gl.enable(gl.STENCIL_TEST)
      renderer.pipelines.rebind()
    }
  }

  destroy(): void {
    this.scratch?.destroy()
  }

  private fitted(target: Target3 | undefined, width: number, height: number): Target3 {
    if (target?.width === width && target.height === height) return target
    const { renderer } = this
    target?.destroy()
    return another(renderer.renderTarget, renderer, width, height)
  }

  private drawView(target: Target3, objects: readonly GameObject[]): void {
    const { renderer, camera } = this
    const isWhole =
      camera.x === 0 && camera.y === 0 && target.width === renderer.width && target.height === renderer.height
    if (isWhole) return this.drawInto(target, objects, camera)
    this.drawAndCopy(target, objects, camera, -Math.round(camera.x), -Math.round(camera.y))
  }

  private drawPieces(target: Target3, objects: readonly GameObject[], area: Area): void {
    const { width, height } = this.renderer
    const [perColumn, perRow] = [area.width / target.width, area.height / target.height]
    for (let top = 0; top < target.height; top += height) {
      for (let left = 0; left < target.width; left += width) {
        const piece = {
          x: area.x + left * perColumn,
          y: area.y + top * perRow,
          width: width * perColumn,
          height: height * perRow,
        }
        const camera = cameraOver(this.camera, piece, width, height)
        this.drawAndCopy(target, objects, camera, left, top)
        camera.destroy()
      }
    }
  }

  /** `left` and `top` are where the canvas's corner lies in the target. */
  private drawAndCopy(
    target: Target3,
    objects: readonly GameObject[],
    camera: Camera,
    left: number,
    top: number,
  ): void {
    const { renderer } = this
    const { gl, width, height } = renderer
    const scratch = (this.scratch = this.fitted(this.scratch, width, height))
    this.drawInto(scratch, objects, camera)
    const bottom = target.height - top - height
    gl.disable(gl.SCISSOR_TEST)
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, glFramebufferOf(scratch.framebuffer))
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, glFramebufferOf(target.framebuffer))
    // Cut to the target here, since drivers differ in what they make of a rectangle that sticks out.
    const [x0, y0] = [Math.max(left, 0), Math.max(bottom, 0)]
    const [x1, y1] = [Math.min(left + width, target.width), Math.min(bottom + height, target.height)]
    gl.blitFramebuffer(x0 - left, y0 - bottom, x1 - left, y1 - bottom, x0, y0, x1, y1, gl.COLOR_BUFFER_BIT, gl.NEAREST)
    gl.bindFramebuffer(gl.FRAMEBUFFER, glFramebufferOf(renderer.currentFramebuffer))
    renderer.resetScissor()
  }

  private drawInto(target: Target3, objects: readonly GameObject[], camera: Camera): void {
    const { renderer } = this
    const { gl } = renderer
    renderer.flush()
    renderer.pushFramebuffer(target.framebuffer, false, true)
    try {
      renderer.resetScissor()
      gl.clearColor(0, 0, 0, 0)
      gl.clear(gl.COLOR_BUFFER_BIT | gl.STENCIL_BUFFER_BIT)
      this.drawList(objects, camera)
    } finally {
      renderer.popFramebuffer(false, true)
    }
  }

  /** As the renderer goes through a camera's list, but without the camera's background and effects. */
  private drawList(objects: readonly GameObject[], camera: Camera): void {
    const { renderer } = this
    for (const object of objects as Object3[]) {
      object.mask?.preRenderWebGL(renderer, object, camera)
      renderer.setBlendMode(object.blendMode)
      renderer.currentType = object.type
      renderer.newType = true
      renderer.nextTypeMatch = false
      object.renderWebGL(renderer, object, camera, object.parentContainer?.getWorldTransformMatrix())
      object.mask?.postRenderWebGL(renderer, camera)
    }
    renderer.setBlendMode(NORMAL_BLEND)
    renderer.flush()
  }
}
