import type { Capture, CaptureRole, GameParts } from '../host'
import { TreeCapture } from './capture'
import type { Splitter } from './splitter'

class PartsCapture<Node extends object> extends TreeCapture<Node> {
  constructor(
    private readonly owner: Splitter<Node>,
    private readonly parts: () => readonly Node[],
  ) {
    super(owner, owner.tree.root(), 'actors', undefined)
  }

  override members(): readonly Node[] {
    return this.parts().filter((node) => this.owner.isInTree(node))
  }
}

/** A level's one picture: all of the game's tree but for its backdrops and what is drawn untouched on top. */
export class TreeGame<Node extends object> implements GameParts<Node> {
  readonly actors = new Set<Node>()
  readonly backdrops = new Set<Node>()
  readonly excluded = new Set<Node>()
  readonly picture: Capture
  readonly actorPicture: Capture
  /** In this frame: those that the game named, and those that their place in the tree makes so. */
  readonly parts = { background: [] as Node[], rest: [] as Node[] }

  /** Without `hasBackdrops`, wetlight's own sky is behind the picture, and they are part of that. */
  constructor(
    private readonly splitter: Splitter<Node>,
    private readonly hasBackdrops: boolean,
    role: CaptureRole,
  ) {
    const whole = new TreeCapture(splitter, splitter.tree.root(), role, undefined)
    this.actorPicture = this.pictureOfAll(() => [...this.actors])
    this.picture = {
      image: whole.image,
      take: () => this.take(whole),
      bounds: () => undefined,
      release: () => whole.release(),
    }
  }

  pictureOf(object: Node): Capture {
    return new TreeCapture(this.splitter, object, 'actors', undefined)
  }

  pictureOfAll(objects: () => readonly Node[]): Capture {
    return new PartsCapture(this.splitter, objects)
  }

  frameOf(object: Node): unknown {
    return this.splitter.tree.frameOf(object)
  }

  drawnAfter(layers: readonly Node[], named: readonly Node[]): Node[] {
    const { tree } = this.splitter
    const known = new Set([...this.parts.background, ...this.parts.rest, ...named])
    const holders = new Set<Node>()
    for (const node of named) for (let at = tree.parentOf(node); at; at = tree.parentOf(at)) holders.add(at)
    const partsOf = (node: Node): Node[] => (holders.has(node) ? tree.childrenOf(node).flatMap(partsOf) : [node])
    const inOrder = partsOf(tree.root())
    const first = inOrder.findIndex((node) => layers.includes(node))
    return first < 0 ? [] : inOrder.slice(first).filter((node) => !known.has(node))
  }

  private take(whole: Capture): void {
    const { tree, overrides } = this.splitter
    const { mark } = overrides
    this.sort()
    for (const node of this.parts.background) tree.hide(node, overrides)
    for (const node of this.parts.rest) tree.hide(node, overrides)
    try {
      whole.take(undefined)
    } finally {
      overrides.undoTo(mark)
    }
  }

  private sort(): void {
    const { tree } = this.splitter
    const [before, after] = tree.fixedParts((node) => this.backdrops.has(node) || this.excluded.has(node))
    this.parts.background = this.hasBackdrops ? [...before, ...this.membersOf(this.backdrops)] : []
    this.parts.rest = [...after, ...this.membersOf(this.excluded)]
  }

  private membersOf(sources: Set<Node>): Node[] {
    const { splitter } = this
    for (const source of sources) if (splitter.tree.isDestroyed(source)) sources.delete(source)
    return [...sources].flatMap((source) => splitter.tree.membersOf(source)).filter((node) => splitter.isInTree(node))
  }
}
