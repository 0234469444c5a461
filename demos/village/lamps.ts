// Where the village gives light.
import { TILE } from '../art/platformer-cells'
import { type House, isWindow } from '../art/village-houses'
import { WINDOW_HEIGHT } from '../art/village-openings'
import { FLAME_HEIGHT } from '../art/village-street'
import { COTTAGE, HOUSES } from './buildings'
import { HEARTH, PROPS } from './placings'

/** In pixels. It shows at `x`, `y - height`. */
export interface Lamp {
  kind: 'post' | 'window' | 'hearth' | 'hall'
  x: number
  /** Of the ground beneath it. */
  y: number
  height: number
}

function lampAt(kind: Lamp['kind'], x: number, y: number, height: number): Lamp {
  return { kind, x: Math.round(x * TILE), y: Math.round(y * TILE), height }
}

function windowsOf({ column, row, depth, front }: House): Lamp[] {
  return [...front].flatMap((opening, bay) =>
    isWindow(opening) ? [lampAt('window', column + bay + 0.5, row + depth, WINDOW_HEIGHT)] : [],
  )
}

export const LAMPS: Lamp[] = [
  ...PROPS.filter(([piece]) => piece === 'lampPost').map(([, x, y]) => lampAt('post', x, y, FLAME_HEIGHT)),
  ...HOUSES.flatMap(windowsOf),
  lampAt('hearth', HEARTH.x, HEARTH.y, 11),
  lampAt('hall', COTTAGE.column + COTTAGE.front.indexOf('O') + 0.5, COTTAGE.row + COTTAGE.depth - 1.6, 20),
]
