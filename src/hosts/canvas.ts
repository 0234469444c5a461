import { fail, quote } from '../errors'
import type { Canvas } from '../gpu/context'
import type { Feature } from '../world/feature-types'
import { Core } from './core'
import { type CanvasAttachment, flatHost, giveUpContext } from './flat'
import { type Settings, checkOptions } from './options'
import type { AttachOptions, InAnyView, WithFeatures } from './types'

type Context2D = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D

function attachToCanvas(canvas: Canvas, settings: Settings): CanvasAttachment {
  const camera = { x: 0, y: 0, zoom: 1 }
  const core = new Core(flatHost({ canvas }, canvas, camera), settings)
  return { ...core.attachment(), camera, draw: () => void (core.prepare() && core.draw()) }
}

const BACKGROUND = 'background of the canvas'

function copy(picture: Canvas, context: Context2D): void {
  context.save()
  context.resetTransform()
  context.globalAlpha = 1
  context.globalCompositeOperation = 'copy'
  context.filter = 'none'
  context.drawImage(picture, 0, 0)
  context.restore()
}

/** Safari before 17 and WebKitGTK have an OffscreenCanvas without WebGL, so a page uses an element. */
function canvasLike(canvas: Canvas): Canvas {
  const { width, height } = canvas
  if (typeof document === 'undefined') return new OffscreenCanvas(width, height)
  return Object.assign(document.createElement('canvas'), { width, height })
}

/** A canvas has one kind of context, so the picture is drawn on another and copied. */
function attachToContext(context: Context2D, settings: Settings): CanvasAttachment {
  const { canvas } = context
  const picture = canvasLike(canvas)
  const camera = { x: 0, y: 0, zoom: 1 }
  const core = new Core(flatHost({ canvas: picture }, canvas, camera), settings)
  if (core.level) core.addLayer(canvas, { name: 'picture of the canvas' }, false)
  else if (core.showsBackground)
    core.renderer.setImage((core.hosting.backgroundImage = BACKGROUND), canvas, { live: true })
  return {
    ...core.attachment(() => giveUpContext(picture)),
    camera,
    draw() {
      if (!core.prepare()) return
      if (picture.width !== canvas.width) picture.width = canvas.width
      if (picture.height !== canvas.height) picture.height = canvas.height
      core.draw()
      copy(picture, context)
    },
  }
}

/** Give the game's 2D context, to go on drawing over the picture; or a canvas with no context, which saves a copy. */
export function attach<F extends Feature>(
  host: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D | HTMLCanvasElement | OffscreenCanvas,
  options: InAnyView<AttachOptions> & { features: readonly F[] },
): WithFeatures<CanvasAttachment, F>
export function attach(
  host: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D | HTMLCanvasElement | OffscreenCanvas,
  options: InAnyView<AttachOptions>,
): CanvasAttachment
export function attach(
  host: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D | HTMLCanvasElement | OffscreenCanvas,
  options: InAnyView<AttachOptions>,
): CanvasAttachment {
  if (typeof (host as Context2D)?.drawImage === 'function')
    return attachToContext(host as Context2D, checkOptions(options))
  if (typeof (host as Canvas)?.getContext === 'function') return attachToCanvas(host as Canvas, checkOptions(options))
  return fail('bad-value', 'host', `${quote(host)} is not a 2D context or a canvas.`)
}
