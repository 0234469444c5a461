// A person's sprite, and the frames of her walk.
import type { Sprite, Texture } from 'pixi.js'
import { FACINGS, LOOKS, STRIDE_FRAMES, drawPerson } from '../art/village-people'
import type { Person } from './person'
import { moveTo, stand, textureOf } from './sprites'

/** Frames follow the ground covered and not the clock, so that her feet keep up at any pace. */
const PIXELS_A_FRAME = 4

export class Figure {
  readonly sprite: Sprite
  private readonly standing: Texture[]
  private readonly walking: Texture[][]

  constructor(
    name: keyof typeof LOOKS,
    readonly person: Person,
  ) {
    const look = LOOKS[name]
    this.standing = FACINGS.map((facing) => textureOf(drawPerson(look, facing)))
    this.walking = FACINGS.map((facing) =>
      Array.from({ length: STRIDE_FRAMES }, (_, frame) => textureOf(drawPerson(look, facing, frame))),
    )
    this.sprite = stand(name, this.standing[0], 0, 0)
  }

  show(): void {
    const { x, y, facing, walked } = this.person
    const way = FACINGS.indexOf(facing)
    const frame = Math.floor(walked / PIXELS_A_FRAME) % STRIDE_FRAMES
    moveTo(this.sprite, x, y).texture = walked > 0 ? this.walking[way][frame] : this.standing[way]
  }
}
