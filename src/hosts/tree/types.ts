// What PixiJS and Phaser have in common: a tree of objects that the host can be made to draw a part of.
import type { mat2 } from 'gl-matrix'
import type { HostTexture } from '../../gpu/images'
import type { Area } from '../types'
import type { Overrides } from './overrides'

export interface Tree<Node extends object> {
  /** Whatever is on the screen hangs from this. */
  root(): Node
  parentOf(node: Node): Node | undefined
  /** In the order that they are drawn. */
  childrenOf(node: Node): readonly Node[]
  /** What a source stands for: itself, or the members of a group. */
  membersOf(source: Node): readonly Node[]
  /** What does not scroll with the level: those drawn before it, and those after. Any that `isNamed` are passed over. */
  fixedParts(isNamed: (node: Node) => boolean): [before: Node[], after: Node[]]
  /** By its own settings, whatever those of its ancestors. */
  isVisible(node: Node): boolean
  isDestroyed(node: Node): boolean
  /** Whether it fades, tints, masks, filters or blends what is in it. */
  altersChildren(node: Node): boolean
  /** Whether it has a mask, which the host places by the screen and not by the level. */
  isMasked(node: Node): boolean
  /** The texture, or the part of one, that it shows. */
  frameOf(node: Node): unknown
  /** In the level, if the host can tell. */
  boundsOf(node: Node): Area | undefined
  /** Its own turn, stretch and mirroring, with y down. */
  transformOf(node: Node, out: mat2): mat2
  /** What it is drawn as, each with a transform and a tint of its own. Nothing, if it is one picture. */
  piecesOf(node: Node): readonly Node[]
  /** The object in whose place a normal or emissive map is drawn. */
  placeOfMap(map: Node, layer: Node): Node

  hide(node: Node, overrides: Overrides): void
  tint(node: Node, color: number, overrides: Overrides): void
  /** Leaves it only these children to draw. Unless `withItself`, any picture of its own is left out too. */
  drawOnly(node: Node, children: readonly Node[], withItself: boolean, overrides: Overrides): void

  /** Its textures have their bottom row first. */
  readonly flipY: boolean
  createCanvas(): LayerCanvas<Node>
}

/** A texture of the host's. With an area it holds that part of the level, and otherwise the frame. */
export interface LayerCanvas<Node> extends HostTexture {
  /** Clears it, and draws the tree from its root. */
  drawTree(area: Area | undefined): void
  /** Clears it, and draws objects where they are, with nothing else of their ancestors. `layer` is what a map belongs to. */
  drawAlone(nodes: readonly Node[], area: Area | undefined, layer: Node | undefined): void
  destroy(): void
}
