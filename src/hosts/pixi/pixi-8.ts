import type { Application, Container, Matrix, RenderOptions, Texture, WebGLRenderer } from 'pixi.js'
import type { HostTarget } from '../../renderer/types'
import type { Overrides } from '../tree/overrides'
import type { Frame, RenderCall, RenderTexture, Version } from './version'

type RenderGroup = NonNullable<Container['renderGroup']>
type Collect = Container['collectRenderablesSimple']

const TRANSPARENT = [0, 0, 0, 0]

const EVERY_UPDATE = 0b1111

function doNothing(): void {}

/** PixiJS keeps a list of draws for each render group until it is told that the group has changed. */
function rebuildAround(node: Container): void {
  if (node.parentRenderGroup) node.parentRenderGroup.structureDidChange = true
  for (let at = node.parent; at; at = at.parent) if (at.isCachedAsTexture) at.updateCacheTexture()
}

function rebuildWithin(node: Container): void {
  if (!node.renderGroup) return rebuildAround(node)
  node.renderGroup.structureDidChange = true
  if (node.isCachedAsTexture) node.updateCacheTexture()
}

function optionsOf([what, more]: RenderCall): RenderOptions {
  if ('container' in (what as object)) return what as RenderOptions
  return { container: what as Container, target: (more as { renderTexture?: Texture } | undefined)?.renderTexture }
}

export class Pixi8 implements Version {
  readonly gl: WebGL2RenderingContext
  private readonly renderer: WebGLRenderer
  /** The sources that we have made render groups of. */
  private readonly grouped = new Set<Container>()

  constructor(
    private readonly app: Application,
    private readonly empty: Container,
  ) {
    this.renderer = app.renderer as WebGLRenderer
    this.gl = this.renderer.gl
  }

  altersChildren(node: Container): boolean {
    return node.alpha !== 1 || node.tint !== 0xffffff || node.blendMode !== 'inherit' || !!node.effects?.length
  }

  /** As PixiJS hides its masks. */
  hide(node: Container, overrides: Overrides): void {
    overrides.set(node, 'includeInBuild', false, rebuildAround)
  }

  drawOnly(node: Container, children: readonly Container[], withItself: boolean, overrides: Overrides): void {
    const whole = node.collectRenderablesSimple
    const collect: Collect = (instructions, renderer, layer) => {
      const all = node.children
      node.children = []
      if (withItself) whole.call(node, instructions, renderer, layer)
      node.children = all
      // What a render layer would draw elsewhere belongs to our layer all the same.
      for (const child of children)
        child.collectRenderables(instructions, renderer, (children.length === 1 && child.parentRenderLayer) || layer)
    }
    overrides.set(node, 'collectRenderablesSimple', collect, rebuildWithin)
  }

  localTransformOf(node: Container): Matrix {
    node.updateLocalTransform()
    return node.localTransform
  }

  localBoundsOf(node: Container): ReturnType<Version['localBoundsOf']> {
    return node.getLocalBounds()
  }

  createTexture(): RenderTexture {
    const { renderer } = this
    const frame = Object.assign(renderer.screen.clone(), { width: 1, height: 1 })
    const texture = renderer.generateTexture({ target: this.empty, frame, antialias: renderer.view.antialias })
    const { source } = texture
    return {
      get glTexture() {
        return renderer.texture.getGlSource(source).texture
      },
      get pixelWidth() {
        return source.pixelWidth
      },
      get pixelHeight() {
        return source.pixelHeight
      },
      resize: (width, height, resolution) => (source.resize(width, height, resolution), source),
      draw: (container, transform) => {
        // PixiJS makes a render group of whatever it is given to draw.
        if (!container.renderGroup) this.grouped.add(container)
        renderer.render({ container, transform, target: source, clear: true, clearColor: TRANSPARENT })
      },
      destroy: () => texture.destroy(true),
    }
  }

  containerOf(call: RenderCall): Container {
    return optionsOf(call).container
  }

  readFrame(call: RenderCall, out: Frame): void {
    const { renderer } = this
    const { container, target = renderer.view.renderTarget, transform } = optionsOf(call)
    const surface = renderer.renderTarget.getRenderTarget(target)
    const { width, height } = (target as Texture).frame ?? surface
    out.width = width
    out.height = height
    out.resolution = surface.resolution
    if (transform) out.fromScreen.copyFrom(this.localTransformOf(container)).invert().prepend(transform)
    else out.fromScreen.identity()
  }

  beginFrame(sources: readonly Container[], overrides: Overrides): void {
    const { stage } = this.app
    stage.enableRenderGroup()
    for (const node of this.grouped)
      if (node.destroyed || (node.parent && !(sources.includes(node) && this.mayBeGroup(node)))) this.ungroup(node)
    // A layer's own list of draws then lasts from frame to frame, while that of the stage is made anew for each layer.
    for (const node of sources) {
      if (node.renderGroup || !this.mayBeGroup(node)) continue
      node.enableRenderGroup()
      this.grouped.add(node)
    }
    this.runOnRender(stage.renderGroup, overrides)
  }

  drawUnder(call: RenderCall, out: HostTarget): void {
    const { renderTarget } = this.renderer
    const options = { ...optionsOf(call) }
    this.renderer.render(options)
    // By now that is the back buffer, if there is one.
    const target = options.target as Texture
    const surface = renderTarget.getRenderTarget(target)
    const frame = target.frame ?? { x: 0, y: 0, width: surface.width, height: surface.height }
    out.framebuffer = renderTarget.getGpuRenderTarget(surface).framebuffer ?? null
    out.isFlipped = !surface.isRoot
    out.width = Math.round(frame.width * surface.resolution)
    out.height = Math.round(frame.height * surface.resolution)
    out.x = Math.round(frame.x * surface.resolution)
    const top = Math.round(frame.y * surface.resolution)
    out.y = out.isFlipped ? top : surface.pixelHeight - top - out.height
  }

  drawOver(call: RenderCall): void {
    this.renderer.render({ ...optionsOf(call), clear: false })
  }

  lendContext(work: () => void): void {
    const { gl, renderer } = this
    try {
      work()
    } finally {
      // resetState takes the clear colour for granted, and in older versions the viewport.
      const { x, y, width, height } = renderer.renderTarget.viewport
      gl.viewport(x, y, width, height)
      gl.clearColor(0, 0, 0, 0)
      renderer.resetState()
    }
  }

  destroy(): void {
    for (const node of this.grouped) this.ungroup(node)
  }

  /** A render group inherits no blend mode, rounds its alpha once more, and tints a picture of its own twice. */
  private mayBeGroup(node: Container): boolean {
    if (node.renderPipeId || node.destroyed) return false
    for (let at: Container | null = node; at; at = at.parent) if (this.altersChildren(at)) return false
    return true
  }

  private ungroup(node: Container): void {
    this.grouped.delete(node)
    if (node.destroyed || node.isCachedAsTexture) return
    node.disableRenderGroup()
    // Or what is in it would keep the alpha, tint and visibility that it had within the group.
    node._updateFlags = EVERY_UPDATE
  }

  /** The game's `onRender` callbacks run now, and not again with each draw of this frame. */
  private runOnRender(group: RenderGroup, overrides: Overrides): void {
    group.runOnRender(this.renderer)
    overrides.set(group, 'runOnRender', doNothing)
    for (const child of group.renderGroupChildren) this.runOnRender(child, overrides)
  }
}
