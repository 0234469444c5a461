import { fail, quote } from '../errors'
import { Core } from './core'
import { type CanvasAttachment, flatHost, giveUpContext } from './flat'
import { checkOptions } from './options'
import type { AttachOptions, InAnyView } from './types'

export interface OverlayAttachment extends CanvasAttachment {
  /** The transparent canvas. Style it as you like, for instance with a z-index. */
  readonly canvas: HTMLCanvasElement
}

/** Rain and glow show nothing more at a finer grain. */
const HIGHEST_PIXEL_RATIO = 2

/** Keeps a canvas over an element, or over the window. Its width and height are in CSS pixels. */
class Cover {
  width = 0
  height = 0
  private left = 0
  private top = 0
  private readonly isPage: boolean

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly element: HTMLElement,
  ) {
    const { body, documentElement } = element.ownerDocument
    this.isPage = element === body || element === documentElement
    const position = this.isPage ? 'fixed' : 'absolute'
    Object.assign(canvas.style, { position, left: '0', top: '0', margin: '0', pointerEvents: 'none' })
    canvas.setAttribute('aria-hidden', 'true')
  }

  add(): void {
    if (this.isPage) this.element.ownerDocument.body.append(this.canvas)
    else this.element.after(this.canvas)
    this.fit()
  }

  fit(): void {
    const { canvas, element } = this
    const { style } = canvas
    const view = element.ownerDocument.defaultView as Window
    const width = this.isPage ? view.innerWidth : element.offsetWidth
    const height = this.isPage ? view.innerHeight : element.offsetHeight
    if (width !== this.width) style.width = `${(this.width = width)}px`
    if (height !== this.height) style.height = `${(this.height = height)}px`
    if (!this.isPage && width > 0) this.align()
    const ratio = Math.min(view.devicePixelRatio, HIGHEST_PIXEL_RATIO)
    if (canvas.width !== Math.round(width * ratio)) canvas.width = Math.round(width * ratio)
    if (canvas.height !== Math.round(height * ratio)) canvas.height = Math.round(height * ratio)
  }

  /** By how far apart the two show, which holds whatever the element's own positioning. */
  private align(): void {
    const [wanted, actual] = [this.element.getBoundingClientRect(), this.canvas.getBoundingClientRect()]
    const scale = wanted.width / this.width || 1
    const [dx, dy] = [(wanted.left - actual.left) / scale, (wanted.top - actual.top) / scale]
    if (Math.abs(dx) + Math.abs(dy) < 0.1 || actual.width === 0) return
    this.canvas.style.left = `${(this.left += dx)}px`
    this.canvas.style.top = `${(this.top += dy)}px`
  }
}

/** Lays a transparent canvas over an element, or over the window if given the body. Pixels are CSS pixels. */
export function overlay(element: HTMLElement, options: InAnyView<AttachOptions>): OverlayAttachment {
  if (typeof element?.offsetWidth !== 'number' || !element.isConnected) {
    fail('bad-value', 'element', `${quote(element)} is not an element of a page. Give document.body for all of it.`)
  }
  const settings = checkOptions(options)
  const canvas = element.ownerDocument.createElement('canvas')
  const cover = new Cover(canvas, element)
  const camera = { x: 0, y: 0, zoom: 1 }
  const core = new Core(flatHost({ canvas, transparent: true }, cover, camera), settings)
  cover.add()
  core.follow()
  return {
    ...core.attachment(() => {
      canvas.remove()
      giveUpContext(canvas)
    }),
    canvas,
    camera,
    draw() {
      cover.fit()
      if (core.prepare()) core.draw()
    },
  }
}
