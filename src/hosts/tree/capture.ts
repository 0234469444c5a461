import type { LayerPart, LayerTexture } from '../../gpu/images'
import { TURN } from '../../gpu/turn'
import type { BlendPass } from '../blend-tap'
import type { Capture, CaptureRole } from '../host'
import { wholeArea } from '../static-area'
import type { Area } from '../types'
import type { Splitter } from './splitter'
import { forEachTurn } from './turns'
import type { LayerCanvas } from './types'

const BLEND_PARTS = ['filter', 'light', 'ceiling'] as const

/** Codes of turns that are closer than this, a third of a degree, count as one. */
const SAME_TURN = 4e-4

/** Has PixiJS or Phaser draw one source into textures, and not onto the screen. */
export class TreeCapture<Node extends object> implements Capture {
  readonly image: Required<Pick<LayerTexture, 'parts'>> & LayerTexture
  private readonly canvases: Partial<Record<LayerPart | 'paint', LayerCanvas<Node>>> = {}

  /** A normal or emissive map is given the source of its `layer`. */
  constructor(
    private readonly splitter: Splitter<Node>,
    readonly source: Node,
    private readonly role: CaptureRole,
    readonly layer: Node | undefined,
  ) {
    this.image = { texture: {}, width: 0, height: 0, flipY: splitter.tree.flipY, parts: {} }
  }

  /** A member of a group that is a source in its own right belongs to that. */
  members(): readonly Node[] {
    const { tree, captures } = this.splitter
    const members = tree.membersOf(this.source)
    if (members[0] === this.source) return members
    return members.filter((member) => !captures.some(({ source }) => source === member))
  }

  take(area: Area | undefined): void {
    const { splitter, image } = this
    const nodes = this.members().filter((member) => splitter.isShown(member))
    splitter.tap.forget()
    const { texture, width, height } = this.draw('paint', nodes, area, this.role === 'layer' ? 'paint' : undefined)
    image.texture = texture
    image.width = width
    image.height = height
    for (const part of BLEND_PARTS) {
      image.parts[part] = splitter.tap.needs[part] ? this.draw(part, nodes, area, part).texture : undefined
    }
    if (this.role === 'normals') this.takeTurns(nodes, area)
  }

  bounds(): Area | undefined {
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity]
    for (const member of this.members()) {
      const area = this.splitter.tree.boundsOf(member)
      if (!area) return undefined
      if (!(area.width > 0 && area.height > 0)) continue
      left = Math.min(left, area.x)
      top = Math.min(top, area.y)
      right = Math.max(right, area.x + area.width)
      bottom = Math.max(bottom, area.y + area.height)
    }
    return left < right ? wholeArea(left, top, right, bottom) : { x: 0, y: 0, width: 0, height: 0 }
  }

  isGone(): boolean {
    return this.splitter.tree.isDestroyed(this.source)
  }

  isShown(): boolean {
    return this.members().some((member) => this.splitter.isShown(member))
  }

  isAltered(): boolean {
    const { tree } = this.splitter
    for (const member of this.members()) {
      if (tree.isMasked(member)) return true
      for (let at = tree.parentOf(member); at; at = tree.parentOf(at)) if (tree.altersChildren(at)) return true
    }
    return false
  }

  release(): void {
    this.splitter.captures = this.splitter.captures.filter((other) => other !== this)
    for (const canvas of Object.values(this.canvases)) canvas.destroy()
  }

  /** If its pictures are not all turned alike, they are drawn once more, each tinted with its own code. */
  private takeTurns(nodes: readonly Node[], area: Area | undefined): void {
    const { image, splitter } = this
    const { tree, overrides } = splitter
    let turn: number | undefined
    forEachTurn(tree, nodes, this.layer as Node, (_, code) => {
      turn = Math.abs(code - (turn ?? code)) < SAME_TURN ? (turn ?? code) : TURN.MIXED_TURNS
    })
    image.turn = turn
    image.parts.turns = undefined
    if (turn !== TURN.MIXED_TURNS) return
    const { mark } = overrides
    forEachTurn(tree, nodes, this.layer as Node, (picture, code) => {
      tree.tint(picture, 0xffff00 + Math.round(255 * code), overrides)
    })
    image.parts.turns = this.draw('turns', nodes, area, undefined).texture
    overrides.undoTo(mark)
  }

  private draw(
    name: LayerPart | 'paint',
    nodes: readonly Node[],
    area: Area | undefined,
    pass: BlendPass | undefined,
  ): LayerCanvas<Node> {
    const { splitter } = this
    const { tree, tap, overrides } = splitter
    const canvas = (this.canvases[name] ??= tree.createCanvas())
    // What its ancestors do to colours would spoil a map.
    const isAlone = !!this.layer || nodes.length === 0 || !nodes.every((node) => splitter.isInTree(node))
    const { mark } = overrides
    tap.setPass(pass)
    try {
      if (isAlone) {
        splitter.hideOthers((node) => nodes.includes(node))
        canvas.drawAlone(nodes, area, this.layer)
      } else {
        splitter.isolate(nodes)
        canvas.drawTree(area)
      }
    } finally {
      tap.setPass(undefined)
      overrides.undoTo(mark)
    }
    return canvas
  }
}
