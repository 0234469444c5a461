// A house from outside. Its picture is its footprint raised by its height: the roof above, and the front below.
import { TILE } from './platformer-cells'
import { INK, LAMPLIGHT } from './platformer-palette'
import { Pixels, type Ramp, mix } from './platformer-pixels'
import { type Facade, drawFacade, drawIvy } from './village-facades'
import { drawDoor, drawInnSign, drawWindow } from './village-openings'
import { GLASS } from './village-palette'
import { type Roof, drawChimney, drawDormer, drawRoof, ridgeOf } from './village-roofs'

/** In tiles. */
export const HOUSE_HEIGHT = 3

/** Places and sizes are in tiles. */
export interface House {
  /** The top left of its footprint. */
  column: number
  row: number
  depth: number
  /** A character for each tile: `D` door, `O` open door, `w` window, `f` one with flowers, `s` sign, `i` ivy, `.` nothing. */
  front: string
  facade: Facade
  roof: Roof
  paint: Ramp
  /** From its left end. */
  chimney: number
  dormers: number[]
}

export function isWindow(opening: string): boolean {
  return opening === 'w' || opening === 'f'
}

export function drawFront({ front, facade, paint }: House): Pixels {
  const art = new Pixels(front.length * TILE, HOUSE_HEIGHT * TILE)
  drawFacade(art, facade, front)
  for (const [bay, opening] of [...front].entries()) {
    const middle = (bay + 0.5) * TILE
    if (isWindow(opening)) drawWindow(art, middle, paint, opening === 'f')
    if ('DO'.includes(opening)) drawDoor(art, middle, paint, opening === 'O')
    if (opening === 's') drawInnSign(art, middle, paint)
    if (opening === 'i') drawIvy(art, middle, art.height, 42)
  }
  // The wall darkens where the eaves hide the sky, whichever way the sun stands.
  return art.box(0, 0, art.width, 4, (x, y) => mix(art.get(x, y) ?? INK, INK, y < 2 ? 0.5 : 0.22))
}

/** It stands on the middle of its bottom edge, and its eaves reach two pixels past each side. */
export function drawHouse(house: House): Pixels {
  const front = drawFront(house)
  const depth = house.depth * TILE
  const art = new Pixels(front.width + 4, depth + front.height)
  art.draw(front, 2, depth).draw(drawRoof(house.roof, front.width + 2, depth - 1), 1, 1)
  for (const x of house.dormers) art.draw(drawDormer(house.roof), x * TILE - 11, depth - 41)
  art.draw(drawChimney(), house.chimney * TILE - 6, Math.max(0, ridgeOf(depth) - 14))
  return art.outline(INK, 0.7)
}

/** The same picture, with lamplight behind its glass. */
export function withLitWindows(art: Pixels): Pixels {
  return new Pixels(art.width, art.height).fill((x, y) => {
    const color = art.get(x, y)
    return LAMPLIGHT[GLASS.indexOf(color ?? INK)] ?? color
  })
}
