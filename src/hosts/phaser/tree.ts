import { mat2 } from 'gl-matrix'
import type Phaser from 'phaser'
import type { Overrides } from '../tree/overrides'
import type { LayerCanvas, Tree } from '../tree/types'
import type { Area } from '../types'
import type { Camera, GameObject, Version } from './version'

/** A game object, a tile, a group or the scene's display list, with whichever of these parts it has. */
export type Node = GameObject &
  Partial<Pick<Phaser.GameObjects.Sprite, 'rotation' | 'scaleX' | 'scaleY' | 'flipX' | 'flipY' | 'alpha' | 'mask'>> &
  Partial<Pick<Phaser.GameObjects.Sprite, 'blendMode' | 'scrollFactorX' | 'scrollFactorY' | 'frame'>> & {
    getBounds?(): Area
    list?: Node[]
    culledTiles?: Node[]
    depthSort?(): void
    isParent?: boolean
    getChildren?(): Node[]
    hasPostPipeline?: boolean
    willRenderFilters?(): boolean
  }

/** Phaser draws an object only while its `renderFlags` are just these. A further bit hides it and leaves them alone. */
const DRAWN_FLAGS = 15
const HIDDEN_FLAG = 16

const SKIP_BLEND_CHECK = -1
const CORNER_TINTS = ['tintTopLeft', 'tintTopRight', 'tintBottomLeft', 'tintBottomRight']

export function isGroup(source: Node): boolean {
  return !!source.isParent && !!source.getChildren
}

function unionOf(areas: Area[]): Area {
  const left = areas.reduce((least, { x }) => Math.min(least, x), Infinity)
  const top = areas.reduce((least, { y }) => Math.min(least, y), Infinity)
  const width = areas.reduce((most, area) => Math.max(most, area.x + area.width - left), 0)
  const height = areas.reduce((most, area) => Math.max(most, area.y + area.height - top), 0)
  return { x: left, y: top, width, height }
}

export class PhaserTree implements Tree<Node> {
  readonly flipY = true

  constructor(
    private readonly camera: Camera,
    private readonly version: Version,
  ) {}

  root(): Node {
    return this.camera.scene.sys.displayList as unknown as Node
  }

  parentOf(node: Node): Node | undefined {
    return node.parentContainer ?? (node.displayList as unknown as Node) ?? undefined
  }

  childrenOf(node: Node): readonly Node[] {
    node.depthSort?.()
    return node.list ?? []
  }

  membersOf(source: Node): readonly Node[] {
    return isGroup(source) ? (source.getChildren?.() ?? []) : [source]
  }

  fixedParts(isNamed: (node: Node) => boolean): [before: Node[], after: Node[]] {
    const nodes = this.childrenOf(this.root()).filter((node) => !isNamed(node))
    const first = nodes.findIndex(
      ({ scrollFactorX = 1, scrollFactorY = 1 }) => scrollFactorX === 1 && scrollFactorY === 1,
    )
    const before = nodes.splice(0, first < 0 ? nodes.length : first)
    return [before, nodes.filter(({ scrollFactorX, scrollFactorY }) => scrollFactorX === 0 && scrollFactorY === 0)]
  }

  /** The display list, and a point that is followed, have no flags. */
  isVisible({ renderFlags = DRAWN_FLAGS, cameraFilter }: Node): boolean {
    return (renderFlags & DRAWN_FLAGS) === DRAWN_FLAGS && !(cameraFilter & this.camera.id)
  }

  isDestroyed(node: Node): boolean {
    return !node.scene
  }

  altersChildren(node: Node): boolean {
    const { alpha = 1, blendMode = SKIP_BLEND_CHECK, scrollFactorX = 1, scrollFactorY = 1 } = node
    const hasEffects = !!node.mask || !!node.hasPostPipeline || !!node.willRenderFilters?.()
    return hasEffects || alpha !== 1 || Number(blendMode) > 0 || scrollFactorX !== 1 || scrollFactorY !== 1
  }

  isMasked(node: Node): boolean {
    return !!node.mask || !!node.filters?.external.list.length
  }

  frameOf(node: Node): unknown {
    return node.frame
  }

  boundsOf(node: Node): Area | undefined {
    if (!node.list) return node.getBounds?.()
    const areas = node.list.map((child) => this.boundsOf(child))
    return areas.every((area) => !!area) ? unionOf(areas.filter(({ width }) => width > 0)) : undefined
  }

  transformOf({ rotation = 0, scaleX = 1, scaleY = 1, flipX, flipY }: Node, out: mat2): mat2 {
    const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)]
    const [x, y] = [flipX ? -scaleX : scaleX, flipY ? -scaleY : scaleY]
    return mat2.set(out, cos * x, sin * x, -sin * y, cos * y)
  }

  piecesOf(node: Node): readonly Node[] {
    return node.list ?? node.culledTiles ?? []
  }

  placeOfMap(map: Node): Node {
    return map
  }

  hide(node: Node, overrides: Overrides): void {
    overrides.set(node, 'renderFlags', node.renderFlags | HIDDEN_FLAG)
  }

  tint(node: Node, color: number, overrides: Overrides): void {
    if (CORNER_TINTS[0] in node) for (const corner of CORNER_TINTS) overrides.set(node, corner, color)
    else if ('tint' in node) overrides.set(node, 'tint', color)
  }

  drawOnly(node: Node, children: readonly Node[], _: boolean, overrides: Overrides): void {
    overrides.set(node, 'list', children)
  }

  /** What the camera would draw of the root's children, as the tree is now. */
  visibleChildren(): Node[] {
    return this.childrenOf(this.root()).filter((child) => child.willRender(this.camera))
  }

  createCanvas(): LayerCanvas<Node> {
    const texture = this.version.createTexture()
    return Object.assign(texture, {
      drawTree: (area: Area | undefined) => texture.draw(this.visibleChildren(), area),
      drawAlone: (nodes: readonly Node[], area: Area | undefined) => texture.draw(nodes, area),
    })
  }
}
