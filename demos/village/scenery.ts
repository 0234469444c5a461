// Every sprite that stays where it is.
import { Sprite, type Texture } from 'pixi.js'
import { TILE } from '../art/platformer-cells'
import type { Pixels } from '../art/platformer-pixels'
import { drawGround } from '../art/village-ground'
import { type House, drawHouse, withLitWindows } from '../art/village-houses'
import { FIRE_FRAMES, drawHearth, drawRoom } from '../art/village-room'
import { Surfaces } from '../art/village-surfaces'
import { COTTAGE, HOUSES } from './buildings'
import { GROUND } from './ground'
import { FURNITURE, PROPS, TREES, WELL } from './placings'
import { stand, standArch, standFences, standPieces, standWalls, textureOf } from './sprites'

const TICKS_A_FLAME = 8

function standHouse(label: string, art: Pixels, { column, row, depth, front }: House): Sprite {
  return stand(label, textureOf(art), column + front.length / 2, row + depth)
}

function layGround(surfaces: Surfaces): Sprite {
  // The middle of the well is half a tile behind its foot.
  const art = drawGround(surfaces, { x: WELL.x * TILE, y: (WELL.y - 0.5) * TILE })
  return new Sprite({ label: 'ground', texture: textureOf(art) })
}

export class Scenery {
  /** What the ground is at each pixel. Its edges wander a few pixels from those of the cells. */
  readonly surfaces = new Surfaces(GROUND)
  readonly ground = layGround(this.surfaces)
  private readonly houseArt = HOUSES.map(drawHouse)
  readonly houses = HOUSES.map((house, i) => standHouse('house', this.houseArt[i], house))
  readonly cottage = this.houses[HOUSES.indexOf(COTTAGE)]
  /** It takes the cottage's place while the hero is inside. */
  readonly room = standHouse('room', drawRoom(COTTAGE), COTTAGE)
  readonly furniture = standPieces(FURNITURE)
  readonly walls = standWalls()
  readonly arch = standArch()
  readonly fences = standFences()
  readonly trees = standPieces(TREES)
  readonly props = standPieces(PROPS)
  private readonly darkHouses = this.houses.map(({ texture }) => texture)
  private readonly litHouses = this.houseArt.map((art) => textureOf(withLitWindows(art)))
  private readonly flames: Texture[] = Array.from({ length: FIRE_FRAMES }, (_, i) => textureOf(drawHearth(i)))

  constructor() {
    // It is sorted by its back wall, since everything in it stands before that.
    this.room.zIndex = (COTTAGE.row + 1) * TILE
  }

  /** All but the ground. */
  get standing(): Sprite[] {
    const { houses, room, furniture, walls, arch, fences, trees, props } = this
    return [...houses, room, ...furniture, ...walls, arch, ...fences, ...trees, ...props]
  }

  /** Paints lamplight in the houses' glass, or daylight. */
  lightWindows(areLit: boolean): void {
    const textures = areLit ? this.litHouses : this.darkHouses
    this.houses.forEach((house, i) => (house.texture = textures[i]))
  }

  show(tick: number, isIndoors: boolean): void {
    this.cottage.visible = !isIndoors
    this.room.visible = isIndoors
    for (const piece of this.furniture) {
      piece.visible = isIndoors
      if (piece.label === 'hearth') piece.texture = this.flames[Math.floor(tick / TICKS_A_FLAME) % FIRE_FRAMES]
    }
  }
}
