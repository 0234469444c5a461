// What stands on each cell. It is worked out from the buildings, so that it cannot disagree with their pictures.
import { HOUSE_HEIGHT, type House, isWindow } from '../art/village-houses'
import { ARCH, COTTAGE, FENCES, HOUSES, type Run, WALLS } from './buildings'
import { GROUND } from './ground'

/** In metres. */
export interface Footprint {
  name: string
  /** Of what stands there. People can walk where it is 0. */
  height: number
  /** Of a cover overhead. */
  roof?: number
}

export const FOOTPRINT_LEGEND: Record<string, Footprint> = {
  '.': { name: 'nothing', height: 0 },
  H: { name: 'house wall', height: HOUSE_HEIGHT },
  i: { name: 'interior floor', height: 0, roof: HOUSE_HEIGHT },
  d: { name: 'doorway', height: 0, roof: HOUSE_HEIGHT },
  w: { name: 'window', height: HOUSE_HEIGHT },
  W: { name: 'courtyard wall', height: 2 },
  f: { name: 'fence', height: 1 },
  P: { name: 'arch pier', height: 3 },
  a: { name: 'arch span', height: 0, roof: 3 },
}

function runOf({ column, row, depth, front }: House): Run {
  return [column, row, column + front.length - 1, row + depth - 1]
}

function mark(cells: string[][], [left, top, right, bottom]: Run, character: string): void {
  for (let row = top; row <= bottom; row++) cells[row].fill(character, left, right + 1)
}

function hollowOut(cells: string[][], house: House): void {
  const [left, top, right, bottom] = runOf(house)
  mark(cells, [left + 1, top + 1, right - 1, bottom - 1], 'i')
  for (const [bay, opening] of [...house.front].entries()) {
    if (opening === 'O') cells[bottom][left + bay] = 'd'
    if (isWindow(opening)) cells[bottom][left + bay] = 'w'
  }
}

function layOut(): string[] {
  const cells = GROUND.map((row) => [...row].fill('.'))
  for (const run of FENCES) mark(cells, run, 'f')
  for (const run of WALLS) mark(cells, run, 'W')
  for (const house of HOUSES) mark(cells, runOf(house), 'H')
  hollowOut(cells, COTTAGE)
  cells[ARCH.row].splice(ARCH.column, 4, ...'PaaP')
  return cells.map((row) => row.join(''))
}

export const FOOTPRINTS: string[] = layOut()
