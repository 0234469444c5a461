// A sprite that casts its outline is flattened, with its children, onto one upright card. Cards share an atlas.
import { vec4 } from 'gl-matrix'
import type { List } from '../../../ecs/list'
import { LAYOUT } from '../constants'
import { Pose } from '../gather/pose'

const MARGIN = LAYOUT.OUTLINE_MARGIN

export class Card extends Pose {
  handle = 0
  /** Left, bottom, right and top, in metres from its position. */
  readonly box = vec4.create()
  /** How far it turns to face a light, from 0 to 1. */
  turn = 0
  /** Of the thing, as a share of its height. */
  depth = 0
  /** Its run of pieces. */
  first = 0
  end = 0
  /** Texels to a metre, and where its position lies in the atlas. */
  density = 1
  originX = 0
  originY = 0
  /** Where its record begins among the casters'. */
  texel = 0
  /** Seen from above, however it turns and leans. */
  reach = 0

  /** The texels that it takes below its position along an axis. They come in whole steps, so a swaying card's mipmaps hold still. */
  before(axis: number): number {
    return MARGIN * Math.ceil((-this.box[axis] * this.density) / MARGIN + 1)
  }

  span(axis: number): number {
    return this.before(axis) + MARGIN * Math.ceil((this.box[axis + 2] * this.density) / MARGIN + 1)
  }
}

/** Lays cards in rows on a square, and returns how many of them fit. */
export function pack({ items, count }: List<Card>, side: number): number {
  let x = 0
  let y = 0
  let rowHeight = 0
  for (let i = 0; i < count; i++) {
    const card = items[i]
    if (x + card.span(0) > side) {
      y += rowHeight
      x = rowHeight = 0
    }
    rowHeight = Math.max(rowHeight, card.span(1))
    card.originX = x + card.before(0)
    card.originY = y + card.before(1)
    x += card.span(0)
    if (x > side || y + rowHeight > side) return i
  }
  return count
}
