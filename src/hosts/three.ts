import type { Box3, Mesh, Color, Object3D, OrthographicCamera, WebGLRenderTarget, WebGLRenderer } from 'three'
import { fail, quote } from '../errors'
import type { HostTexture } from '../gpu/images'
import type { DrawTarget } from '../renderer/types'
import type { Feature } from '../world/feature-types'
import { Core } from './core'
import type { Capture, Host } from './host'
import { checkOptions } from './options'
import type { Area, AttachOptions, InAnyView, Attachment, WithFeatures } from './types'

export interface ThreeOptions extends AttachOptions {
  /** It looks along -z. Its units are what the other hosts call pixels, and y is up. */
  camera: OrthographicCamera
}

export interface ThreeAttachment extends Attachment<WebGLRenderTarget, Object3D> {
  /** Fills the canvas, or a render target whose texture is then the picture. Render the layers first. */
  draw(target?: WebGLRenderTarget): void
}

/** Where three.js keeps the GL objects behind its own. */
interface GlObjects {
  __webglTexture: WebGLTexture
  __webglFramebuffer: WebGLFramebuffer
}

function checkRenderer(renderer: WebGLRenderer): void {
  if ((renderer as { isWebGPURenderer?: boolean })?.isWebGPURenderer) {
    fail('no-webgl2', 'renderer', 'wetlight needs WebGL2. Use a WebGLRenderer in place of this WebGPURenderer.')
  }
  if (typeof renderer?.resetState !== 'function' || !renderer.properties) {
    fail('bad-value', 'renderer', `${quote(renderer)} is not a three.js WebGLRenderer.`)
  }
  if (!renderer.initRenderTarget)
    fail('bad-version', 'renderer', 'wetlight needs three.js r165 or later, and this is older.')
}

function checkTarget(target: WebGLRenderTarget, path: string): void {
  if (!target?.isWebGLRenderTarget) fail('bad-value', path, `${quote(target)} is not a three.js WebGLRenderTarget.`)
}

function captureOf(renderer: WebGLRenderer, target: WebGLRenderTarget): Capture {
  // Whatever its colour space, sampling a render target gives linear light.
  const image: HostTexture = { texture: {}, width: 0, height: 0, flipY: true, linear: true }
  return {
    image,
    take() {
      renderer.initRenderTarget(target)
      image.texture = (renderer.properties.get(target.texture) as GlObjects).__webglTexture
      image.width = target.width
      image.height = target.height
    },
    bounds: () => ({ x: 0, y: 0, width: target.width, height: target.height }),
  }
}

/** A game may render an object that has no parent, so only one that has lost its parent counts as taken away. */
function isShown(object: Object3D, hadParent: WeakSet<Object3D>): boolean {
  if (!object.parent) return object.visible && !hadParent.has(object)
  hadParent.add(object)
  return isShown(object.parent, hadParent) && object.visible
}

function boundsOf(object: Object3D): Area | undefined {
  const { geometry } = (object.getObjectByProperty('isMesh', true) ?? object) as Partial<Mesh>
  if (!geometry) return undefined
  if (!geometry.boundingBox) geometry.computeBoundingBox()
  object.updateWorldMatrix(true, false)
  const { min, max } = (geometry.boundingBox as Box3).clone().setFromObject(object)
  return { x: min.x, y: min.y, width: max.x - min.x, height: max.y - min.y }
}

function hostOf(renderer: WebGLRenderer, camera: OrthographicCamera): Host<WebGLRenderTarget, Object3D> {
  const place = camera.position.clone()
  const hadParent = new WeakSet<Object3D>()
  return {
    down: -1,
    surface: { gl: renderer.getContext() as WebGL2RenderingContext, restoreState: false },
    readView(out) {
      const { elements } = camera.projectionMatrix
      camera.getWorldPosition(place)
      out.width = 2 / elements[0]
      out.height = 2 / elements[5]
      out.x = place.x - (1 + elements[12]) / elements[0]
      out.y = place.y - (1 + elements[13]) / elements[5]
      out.isTurned = camera.matrixWorld.elements[0] < 0.99999 || camera.matrixWorld.elements[5] < 0.99999
    },
    checkSource: checkTarget,
    capture: (target) => captureOf(renderer, target),
    boundsOf,
    canFollow: (object) => !!(object as Object3D)?.isObject3D,
    isShown: (object) => isShown(object, hadParent),
    locate(object, out) {
      object.getWorldPosition(place)
      out.x = place.x
      out.y = place.y
      return true
    },
    lendContext(work) {
      const bound = renderer.getRenderTarget()
      const { depth } = renderer.state.buffers
      const isReversed = depth.getReversed?.()
      if (isReversed) depth.setReversed(false) // it would clip away all of ours that is before the street line
      try {
        work()
      } finally {
        // resetState also forgets the target, the viewport, the scissor, the clear colour and a reversed depth buffer.
        renderer.resetState()
        if (isReversed) {
          depth.setReversed(true)
          depth.setClear(1)
        }
        renderer.setRenderTarget(bound)
        renderer.setClearAlpha(renderer.getClearAlpha())
      }
    },
  }
}

/** three.js comes back from a lost context clearing to opaque black, so each layer would hide all behind it. Returns the undoing. */
function keepClearColor(renderer: WebGLRenderer): () => void {
  const listening = new AbortController()
  const { signal } = listening
  const cloner = { copy: (color: Color) => color.clone() } as Color
  function remember(): void {
    const [color, alpha] = [renderer.getClearColor(cloner), renderer.getClearAlpha()]
    renderer.domElement.addEventListener('webglcontextrestored', () => renderer.setClearColor(color, alpha), {
      signal,
      once: true,
    })
  }
  renderer.domElement.addEventListener('webglcontextlost', remember, { signal })
  return () => listening.abort()
}

/** Draws in the renderer's own context, when you call `draw`. */
export function attach<F extends Feature>(
  renderer: WebGLRenderer,
  options: InAnyView<ThreeOptions> & { features: readonly F[] },
): WithFeatures<ThreeAttachment, F>
export function attach(renderer: WebGLRenderer, options: InAnyView<ThreeOptions>): ThreeAttachment
export function attach(renderer: WebGLRenderer, options: InAnyView<ThreeOptions>): ThreeAttachment {
  checkRenderer(renderer)
  const settings = checkOptions(options, ['camera'])
  const { camera } = options
  if (!camera?.isOrthographicCamera) {
    fail('bad-value', 'camera', `${quote(camera)} is not an OrthographicCamera, which a side view needs.`)
  }
  const core = new Core(hostOf(renderer, camera), settings)
  const output: DrawTarget = { framebuffer: null, width: 0, height: 0, linear: true }
  return {
    ...core.attachment(keepClearColor(renderer)),
    draw(target) {
      if (target !== undefined) checkTarget(target, 'target')
      if (!core.prepare()) return
      if (!target) return core.draw()
      renderer.initRenderTarget(target)
      output.framebuffer = (renderer.properties.get(target) as GlObjects).__webglFramebuffer
      output.width = target.width
      output.height = target.height
      core.draw(output)
    },
  }
}
