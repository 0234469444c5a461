import { BlendTap } from '../blend-tap'
import type { Capture, CaptureRole, Host } from '../host'
import { TreeCapture } from './capture'
import { TreeGame } from './game'
import { Overrides } from './overrides'
import type { Tree } from './types'

/**
 * Splits a host's frame into its background, its layers and the rest. Layers stay in the game's tree, where input reaches
 * them, and the host draws each from the root with all else left out, so whatever its ancestors do to it is done.
 */
export class Splitter<Node extends object> {
  readonly overrides = new Overrides()
  readonly tap: BlendTap
  captures: readonly TreeCapture<Node>[] = []
  /** In a side view or a top view. */
  game: TreeGame<Node> | undefined = undefined
  /** An object that has never been on the screen's tree is drawn all the same. One that has left it is not. */
  private readonly everInTree = new WeakSet<Node>()

  constructor(
    readonly tree: Tree<Node>,
    gl: WebGL2RenderingContext,
    isPainted: boolean,
  ) {
    this.tap = new BlendTap(gl, !isPainted)
  }

  /** The part of a `Host` that is the same for every tree. */
  hostMethods(): Required<
    Pick<Host<Node, Node>, 'capture' | 'isShown' | 'holds' | 'compareOrder' | 'boundsOf' | 'membersOf' | 'splitGame'>
  > {
    return {
      capture: (source, role, layer) => this.capture(source, role, layer),
      isShown: (node) => this.isShown(node),
      boundsOf: (node) => this.tree.boundsOf(node),
      membersOf: (node) => this.tree.membersOf(node),
      splitGame: (hasBackdrops, role) => (this.game = new TreeGame(this, hasBackdrops, role)),
      holds: (source, node) => this.tree.membersOf(source).some((member) => this.isWithin(node, member)),
      compareOrder: (a, b) => this.compare(this.firstOf(this.tree.membersOf(a)), this.firstOf(this.tree.membersOf(b))),
    }
  }

  isInTree(node: Node): boolean {
    const isInTree = this.isWithin(node, this.tree.root())
    if (isInTree) this.everInTree.add(node)
    return isInTree
  }

  isShown(node: Node): boolean {
    const { tree } = this
    if (!this.isInTree(node) && this.everInTree.has(node)) return false
    for (let at: Node | undefined = node; at; at = tree.parentOf(at)) if (!tree.isVisible(at)) return false
    return true
  }

  /** A map is never for the screen, even while wetlight is off. */
  hideMaps(): void {
    for (const capture of this.captures) if (capture.layer) this.hideAll(capture.members())
  }

  hideLayers(): void {
    for (const capture of this.captures) this.hideAll(capture.members())
  }

  /** Leaves the tree only some objects to draw, without any other layers that are in them. */
  isolate(nodes: readonly Node[]): void {
    const { tree, overrides } = this
    const wanted = new Set(nodes)
    const ancestors = new Set<Node>()
    for (const node of nodes) for (let at = tree.parentOf(node); at; at = tree.parentOf(at)) ancestors.add(at)
    const isDrawn = (node: Node): boolean => wanted.has(node) || ancestors.has(node)
    for (const ancestor of ancestors) {
      if (!wanted.has(ancestor)) tree.drawOnly(ancestor, tree.childrenOf(ancestor).filter(isDrawn), false, overrides)
    }
    this.hideOthers(isDrawn)
  }

  hideOthers(isDrawn: (node: Node) => boolean): void {
    for (const capture of this.captures) {
      for (const member of capture.members()) if (!isDrawn(member)) this.tree.hide(member, this.overrides)
    }
  }

  /** Leaves the tree what it draws before its first layer, or else the rest. With no layer in it, all is background. */
  keepPart(part: 'background' | 'rest'): void {
    const { tree, overrides } = this
    const root = tree.root()
    const own = this.game?.parts[part]
    if (own) return own.length > 0 ? this.isolate(own) : tree.drawOnly(root, [], false, overrides)
    const members = this.captures.flatMap((capture) => (capture.layer ? [] : capture.members()))
    const first = this.firstOf(members)
    if (!first) {
      // A layer that was never in the tree has no place in its order, and goes under all of it.
      const isAllRest = members.some((member) => !this.everInTree.has(member))
      if (isAllRest === (part === 'background')) tree.drawOnly(root, [], false, overrides)
      return
    }
    for (let child = first, parent = tree.parentOf(child); parent; child = parent, parent = tree.parentOf(child)) {
      const children = tree.childrenOf(parent)
      const index = children.indexOf(child)
      if (part === 'rest') tree.drawOnly(parent, children.slice(index), false, overrides)
      else tree.drawOnly(parent, children.slice(0, child === first ? index : index + 1), true, overrides)
    }
  }

  /** For what may refuse its options after this has been made. */
  orDestroy<Result>(make: () => Result): Result {
    try {
      return make()
    } catch (error) {
      this.destroy()
      throw error
    }
  }

  destroy(): void {
    this.tap.destroy()
  }

  private capture(source: Node, role: CaptureRole, layer: Node | undefined): Capture {
    const capture = new TreeCapture(this, source, role, layer)
    this.captures = [...this.captures, capture]
    for (const member of capture.members()) this.isInTree(member)
    return capture
  }

  private hideAll(nodes: readonly Node[]): void {
    for (let i = 0; i < nodes.length; i++) this.tree.hide(nodes[i], this.overrides)
  }

  private isWithin(node: Node, ancestor: Node): boolean {
    for (let at: Node | undefined = node; at; at = this.tree.parentOf(at)) if (at === ancestor) return true
    return false
  }

  /** Of those that are in the tree, the one that the host draws first. */
  private firstOf(nodes: readonly Node[]): Node | undefined {
    let first: Node | undefined
    for (const node of nodes) if (this.isInTree(node) && (!first || this.compare(node, first) < 0)) first = node
    return first
  }

  /** Below 0 if the host draws `a` first. What is not in the tree comes last. */
  private compare(a: Node | undefined, b: Node | undefined): number {
    if (!a || !b) return Number(!a) - Number(!b)
    const [toA, toB] = [this.pathTo(a), this.pathTo(b)]
    const fork = toA.findIndex((node, depth) => node !== toB[depth])
    if (fork < 0 || fork >= toB.length) return toA.length - toB.length
    const children = this.tree.childrenOf(toA[fork - 1])
    return children.indexOf(toA[fork]) - children.indexOf(toB[fork])
  }

  private pathTo(node: Node): Node[] {
    const parent = this.tree.parentOf(node)
    return parent ? [...this.pathTo(parent), node] : [node]
  }
}
