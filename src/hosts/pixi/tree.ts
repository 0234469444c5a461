import { mat2 } from 'gl-matrix'
import type { Application, Container, Matrix } from 'pixi.js'
import { staticResolution } from '../static-area'
import type { Overrides } from '../tree/overrides'
import type { LayerCanvas, Tree } from '../tree/types'
import type { Area } from '../types'
import type { Frame, Version } from './version'

export class PixiTree implements Tree<Container> {
  readonly flipY = false
  /** What is being drawn now. Between renders, it is the screen. */
  readonly frame: Frame
  private readonly matrix: Matrix
  private readonly spare: Matrix

  /** The coordinates of `camera` are the level's. */
  constructor(
    private readonly app: Application,
    private readonly version: Version,
    private readonly camera: Container,
    private readonly empty: Container,
  ) {
    this.matrix = empty.localTransform.clone()
    this.spare = empty.localTransform.clone()
    this.frame = { width: 0, height: 0, resolution: 1, fromScreen: empty.localTransform.clone() }
  }

  root(): Container {
    return this.app.stage
  }

  parentOf(node: Container): Container | undefined {
    return node.parent ?? undefined
  }

  childrenOf(node: Container): readonly Container[] {
    if (node.sortableChildren && node.sortDirty) node.sortChildren()
    return node.children
  }

  membersOf(source: Container): readonly Container[] {
    return [source]
  }

  fixedParts(isNamed: (node: Container) => boolean): [before: Container[], after: Container[]] {
    const [before, after]: Container[][] = [[], []]
    for (let node = this.camera; node.parent; node = node.parent) {
      const siblings = this.childrenOf(node.parent)
      before.push(...siblings.slice(0, siblings.indexOf(node)))
      after.push(...siblings.slice(siblings.indexOf(node) + 1))
    }
    return [before.filter((node) => !isNamed(node)), after.filter((node) => !isNamed(node))]
  }

  isVisible(node: Container): boolean {
    return node.visible && node.renderable && node.alpha > 0
  }

  isDestroyed(node: Container): boolean {
    return node.destroyed
  }

  altersChildren(node: Container): boolean {
    return this.version.altersChildren(node)
  }

  isMasked(node: Container): boolean {
    return !!node.mask
  }

  frameOf(node: Container & { texture?: unknown }): unknown {
    return node.texture
  }

  boundsOf(node: Container): Area {
    const { x, y, width, height } = this.version.localBoundsOf(node)
    const { a, b, c, d, tx, ty } = this.toScreen(node, this.matrix).prepend(this.levelFromScreen())
    return {
      x: tx + a * x + c * y + Math.min(0, a * width) + Math.min(0, c * height),
      y: ty + b * x + d * y + Math.min(0, b * width) + Math.min(0, d * height),
      width: Math.abs(a * width) + Math.abs(c * height),
      height: Math.abs(b * width) + Math.abs(d * height),
    }
  }

  transformOf(node: Container, out: mat2): mat2 {
    const { a, b, c, d } = this.version.localTransformOf(node)
    return mat2.set(out, a, b, c, d)
  }

  piecesOf(node: Container): readonly Container[] {
    return node.children
  }

  /** A map that has no parent lies over its layer. */
  placeOfMap(map: Container, layer: Container): Container {
    return map.parent ? map : layer
  }

  hide(node: Container, overrides: Overrides): void {
    this.version.hide(node, overrides)
  }

  tint(node: Container, color: number, overrides: Overrides): void {
    overrides.set(node, 'tint', color)
  }

  drawOnly(node: Container, children: readonly Container[], withItself: boolean, overrides: Overrides): void {
    this.version.drawOnly(node, children, withItself, overrides)
  }

  createCanvas(): LayerCanvas<Container> {
    const texture = this.version.createTexture()
    const draw = (container: Container, place: Container, area: Area | undefined): void => {
      const { frame, version } = this
      const { width, height } = area ?? frame
      const size = texture.resize(
        width,
        height,
        area ? staticResolution(version.gl, area, frame.resolution) : frame.resolution,
      )
      const transform = this.toScreen(place, this.matrix)
      if (!area) transform.prepend(frame.fromScreen)
      else
        transform
          .prepend(this.levelFromScreen())
          .translate(-area.x, -area.y)
          .scale(size.width / width, size.height / height)
      texture.draw(container, transform)
      canvas.texture = texture.glTexture
      canvas.width = texture.pixelWidth
      canvas.height = texture.pixelHeight
    }
    const canvas: LayerCanvas<Container> = {
      texture: {},
      width: 0,
      height: 0,
      drawTree: (area) => draw(this.root(), this.root(), area),
      // With nothing to draw, an empty container clears it.
      drawAlone: ([node = this.empty], area, layer) => draw(node, layer ? this.placeOfMap(node, layer) : node, area),
      destroy: texture.destroy,
    }
    return canvas
  }

  /** From the level to the frame that is being drawn. */
  frameFromLevel(): Matrix {
    return this.toScreen(this.camera, this.spare).prepend(this.frame.fromScreen)
  }

  private levelFromScreen(): Matrix {
    return this.toScreen(this.camera, this.spare).invert()
  }

  private toScreen(node: Container, out: Matrix): Matrix {
    out.identity()
    for (let at: Container | null = node; at; at = at.parent) out.prepend(this.version.localTransformOf(at))
    return out
  }
}
