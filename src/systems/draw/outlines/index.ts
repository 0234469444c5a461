// Finds the sprites near the frame that cast their outlines, and draws those into an atlas.
import { vec4 } from 'gl-matrix'
import { rowOf } from '../../../ecs/entities'
import { List } from '../../../ecs/list'
import type { Pass } from '../../../gpu/pass'
import { Records } from '../../../gpu/records'
import { MipmappedTarget, red } from '../../../gpu/target'
import type { Texture } from '../../../gpu/textures'
import { clamp, smoothstep } from '../../../math/scalar'
import outlinesShader from '../../../shaders/outlines.glsl'
import type { Part } from '../../../state/parts'
import type { Place } from '../../../state/stage'
import type { State } from '../../../state/state'
import { Quad, SpritePose } from '../gather/quad'
import { PIECE } from '../layouts/outline'
import type { Scene } from '../scene'
import { Card, pack } from './cards'

/** A low sun throws shadows into the frame from this far beside it, at most. In metres. */
export const LONGEST_SHADOW = 40
/** From the side or from above, shadows come from no farther off. */
const LONGEST_SIDE_SHADOW = 10

/** In texels. */
const SMALLEST_ATLAS = 128
const LARGEST_ATLAS = 2048
const LARGEST_CARD = 1024
/** Cards that do not fit are made coarser so many times, and then left out. */
const MOST_HALVINGS = 4
/** From this roundness on, a card faces the light squarely. */
const FULLY_ROUND = 0.5
/** As shares of a thing's height: its width if it is long, and the depths that it may be taken to have. */
const LONG = 1.5
const LEAST_DEPTH = 0.4
const MOST_DEPTH = 0.7

const FIELD = PIECE.at

const pose = new SpritePose()
const quad = new Quad()

/** Judges from its sprite's roundness and proportions how the thing is shaped. A layer is taken to hold figures. */
function giveBody(card: Card, { tables: { sprite } }: State, row: number): void {
  const round = smoothstep(0, FULLY_ROUND, sprite.roundness[row])
  const isLayer = sprite.layer[row] > 0
  const aspect = sprite.width[row] / sprite.height[row]
  // What is far wider than high, as a fence is, has no one foot to turn on.
  card.turn = isLayer || aspect > LONG ? 0 : round
  card.depth = round * (isLayer ? LEAST_DEPTH : clamp(aspect, LEAST_DEPTH, MOST_DEPTH))
}

export class Outlines {
  readonly cards = new List<Card>()

  private readonly near = new List<Part>()
  /** Of each piece. */
  private readonly images = new List<Texture>()
  private readonly pieces: Records
  private readonly atlas: MipmappedTarget
  private readonly pass: Pass

  constructor(private readonly scene: Scene) {
    this.pieces = new Records(scene.device, 'u_pieces')
    this.atlas = new MipmappedTarget(scene.device, [red('u_outlines')])
    this.pass = scene.device.pass(outlinesShader, { blend: 'over' })
  }

  update(): void {
    const { state, sight, counts } = this.scene
    const { near, cards } = this
    cards.clear()
    if (state.stage.outlines.isEmpty) return
    this.images.clear()
    this.pieces.size = 0
    const beyond = sight.isFlat ? LONGEST_SIDE_SHADOW : sight.halfWidth + LONGEST_SHADOW
    const wide = sight.halfWidth + beyond
    const y = sight.baseY + sight.projection.baseZ
    state.stage.outlines.find(sight.x - wide, sight.x + wide, near, y + sight.bottom - beyond, y + sight.top + beyond)
    for (let i = 0; i < near.count; i++)
      if (!sight.isFarAlongZ(near.items[i].place.z, beyond)) this.addCard(near.items[i].place)
    const fitted = this.fit()
    counts.shadowsOverLimit += cards.count - fitted
    cards.count = fitted
    for (let i = 0; i < fitted; i++) this.moveToAtlas(cards.items[i])
    this.pieces.upload()
  }

  draw(): void {
    const { cards, atlas } = this
    if (cards.count === 0) return
    const { items } = this.images
    const { end } = cards.items[cards.count - 1]
    atlas.clear()
    for (let first = 0, next = 1; next <= end; next++) {
      if (next < end && items[next] === items[first]) continue
      this.scene.textures.bind(items[first], 'u_image', 'u_imageForm')
      this.pass(atlas, next - first, first)
      first = next
    }
    atlas.updateMipmaps()
  }

  private addCard(place: Place): void {
    const { state, sight, tier } = this.scene
    const row = rowOf(state.tables.sprite, place.handle)
    const card = (this.cards.items[this.cards.count] ??= new Card())
    sight.pose(place, card)
    card.handle = place.handle
    giveBody(card, state, row)
    card.first = this.images.count
    vec4.set(card.box, Infinity, Infinity, -Infinity, -Infinity)
    this.addFamily(card, place)
    card.end = this.images.count
    if (card.end === card.first) return
    const { box } = card
    card.reach = Math.max(-box[0], box[2]) + card.depth * Math.max(-box[1], box[3])
    const metersPerTexel = (2 * sight.halfHeight * tier.lightStep) / sight.height
    const wanted = 1 / (metersPerTexel * Math.max(sight.projection.spreadAt(card.z), 1))
    const most = LARGEST_CARD / Math.max(box[2] - box[0], box[3] - box[1])
    card.density = 2 ** Math.min(Math.ceil(Math.log2(wanted)), Math.floor(Math.log2(most)))
    this.cards.push(card)
  }

  /** A child that casts an outline of its own has a card of its own. */
  private addFamily(card: Card, place: Place): void {
    const { outlines } = this.scene.state.stage
    this.addPiece(card, place)
    for (let i = 0; i < place.children.length; i++)
      if (!outlines.byHandle.has(place.children[i].handle)) this.addFamily(card, place.children[i])
  }

  private addPiece(card: Card, place: Place): void {
    const { scene, pieces } = this
    const { state, sight, style } = scene
    const { sprite } = state.tables
    const row = (pose.row = rowOf(sprite, (pose.handle = place.handle)))
    if (row < 0 || sprite.opacity[row] === 0 || style.hosting?.hidden.has(place.handle)) return
    const image = quad.findImage(scene, row)
    if (!image) return
    const modifier = scene.hooks.spriteModifier.at(0)
    sight.pose(place, pose)
    modifier?.begin(place.handle, row, pose)
    quad.shape(scene, pose, image)
    modifier?.reshape(row, pose, quad.foot, quad.axes)
    const at = pieces.begin(PIECE)
    pieces.put2(at + FIELD.foot, quad.foot[0] - card.x, quad.foot[1] - card.y)
    pieces.put(at + FIELD.axes, quad.axes)
    pieces.put(at + FIELD.uvs, quad.uvs)
    pieces.data[at + FIELD.bend] = modifier?.bend ?? 0
    pieces.data[at + FIELD.opacity] = sprite.opacity[row]
    this.images.push(image)
    this.widen(card, at)
  }

  /** So that it holds a piece. */
  private widen({ box }: Card, at: number): void {
    const { data } = this.pieces
    for (let axis = 0; axis < 2; axis++) {
      const foot = data[at + FIELD.foot + axis]
      const across = Math.abs(data[at + FIELD.axes + axis]) * (0.5 + Math.abs(data[at + FIELD.bend]))
      const up = data[at + FIELD.axes + 2 + axis]
      box[axis] = Math.min(box[axis], foot - across + Math.min(up, 0))
      box[axis + 2] = Math.max(box[axis + 2], foot + across + Math.max(up, 0))
    }
  }

  /** Gives each card a place in the atlas, which only grows. Returns how many have one. */
  private fit(): number {
    const { cards, atlas } = this
    let side = Math.max(atlas.width, SMALLEST_ATLAS)
    while (side < LARGEST_ATLAS && pack(cards, side) < cards.count) side *= 2
    atlas.resize(side, side)
    this.scene.device.uniforms.u_perOutlineTexel = 1 / side
    for (let halvings = 0; halvings < MOST_HALVINGS && pack(cards, side) < cards.count; halvings++)
      for (let i = 0; i < cards.count; i++) cards.items[i].density /= 2
    return pack(cards, side)
  }

  private moveToAtlas({ first, end, density, originX, originY }: Card): void {
    const { data } = this.pieces
    const side = this.atlas.width
    for (let piece = first; piece < end; piece++) {
      const at = 4 * PIECE.texels * piece
      data[at + FIELD.foot] = (originX + data[at + FIELD.foot] * density) / side
      data[at + FIELD.foot + 1] = (originY + data[at + FIELD.foot + 1] * density) / side
      for (let i = 0; i < 4; i++) data[at + FIELD.axes + i] *= density / side
    }
  }
}
