// Where the trees, props and furniture stand, in tiles.
import { hash } from '../art/platformer-noise'
import type { PieceName, Placing } from '../art/village-props'
import { GROUND } from './ground'

export const WELL = { x: 21.5, y: 19.5 }
export const HEARTH = { x: 24, y: 11.4 }

const WILD: PieceName[] = ['pine', 'oak', 'pine', 'elm', 'youngPine', 'linden']

/** A belt of trees round the map's edge, which leaves the roads and the stream open. */
function woods(): Placing[] {
  const across = Array.from({ length: 19 }, (_, i) => [3, 41].map((y) => ({ x: 1 + 3 * i, y })))
  const down = Array.from({ length: 12 }, (_, i) => [1, 54.5].map((x) => ({ x, y: 6 + 3 * i })))
  const isOpen = (x: number, y: number): boolean =>
    [-4, -3, -2, -1, 0, 1].every((row) => (GROUND[Math.floor(y) + row]?.[Math.floor(x)] ?? '.') === '.')
  return [...across, ...down].flat().flatMap(({ x, y }, i): Placing[] => {
    const piece = WILD[Math.floor(hash(i, 0) * WILD.length)]
    return isOpen(x, y) ? [[piece, x + 1.4 * hash(i, 1) - 0.7, y + 1.6 * hash(i, 2) - 0.8]] : []
  })
}

// prettier-ignore
export const TREES: Placing[] = [
  ['cherry', 32.6, 11.3], ['pine', 38.6, 10.2], ['oak', 42.2, 10.6], ['youngPine', 43, 16.6], ['pine', 45.6, 15],
  ['oak', 13.6, 25.6], ['linden', 33.6, 27.8], ['youngPine', 42.4, 26.6], ['elm', 47.5, 20], ['elm', 9, 15.5],
  ['pine', 5.5, 12], ['linden', 7, 8], ['cherry', 15.5, 7.4], ['youngPine', 23.5, 6], ['linden', 49, 9.5],
  ['pine', 46, 6.5], ['pine', 50.5, 15.5], ['cherry', 43.5, 35], ['elm', 48.5, 36.5], ['youngPine', 33, 36.5],
  ['linden', 6, 36.5], ['oak', 15, 2.4], ['pine', 18.6, 2.2], ['elm', 22, 3], ['pine', 8.2, 2.6],
  ...woods(),
]

// prettier-ignore
export const PROPS: Placing[] = [
  ['lampPost', 19.1, 17.4], ['lampPost', 27.9, 17.4], ['lampPost', 31.2, 19.5], ['lampPost', 22.4, 23.4],
  ['lampPost', 35.8, 28.8], ['lampPost', 11, 18.7], ['lampPost', 25.8, 28.2], ['lampPost', 35.3, 7.2],
  ['well', WELL.x, WELL.y], ['stall', 15.6, 19.6], ['crate', 17.7, 19.7], ['barrel', 13.6, 19.2],
  ['barrel', 18.4, 15.6], ['barrel', 17.5, 15.5], ['bench', 13.6, 15.8], ['bench', 33, 6.9],
  ['geraniums', 22.4, 16.4], ['marigolds', 24.6, 16.4], ['woodpile', 26.6, 16.5], ['geraniums', 31.6, 15.4],
  ['roses', 32.7, 15.7], ['lilac', 34.1, 15.9], ['barrel', 35.4, 17.5], ['sign', 25.6, 22.9],
  ['roses', 16.6, 22.6], ['lilac', 31.6, 23.2], ['bush', 11, 15.6],
  ['mooring', 34.8, 21.1], ['mooring', 32.6, 21.1], ['mooring', 37.8, 18], ['boulder', 36.4, 24.9],
  ['reeds', 33.2, 22.8], ['rushes', 34, 23.2], ['reeds', 41.6, 23.6], ['rushes', 42.5, 22.9],
  ['rushes', 33.7, 19.1], ['boulder', 43.2, 18], ['reeds', 42.3, 18.4], ['reeds', 37.3, 33.6], ['rushes', 40.6, 27.5],
  ['railing', 39, 29.15], ['railing', 39, 31.85], ['haystack', 10.5, 34], ['haystack', 31.6, 33.2],
  ['woodpile', 13, 28.8], ['barrel', 4.4, 28.9], ['crate', 52.6, 28.9], ['roses', 44.2, 28.8],
  ['boulder', 46, 23.4], ['bush', 16, 28.2], ['lilac', 28.5, 27.8], ['boulder', 7, 16.4], ['bush', 46, 32.6],
  ['sunflowers', 27.6, 23.3], ['sunflowers', 29.3, 23.1], ['lupins', 18.4, 23.3], ['foxgloves', 19.7, 23.1],
  ['lupins', 20.9, 23.4], ['foxgloves', 32.4, 18.9], ['lupins', 31.7, 10.7], ['foxgloves', 33.6, 10.9],
  ['washing', 19.4, 26.9], ['scarecrow', 24, 35], ['boat', 37, 22.2], ['sunflowers', 6, 17.4], ['lupins', 8.4, 17.4],
]

export const FURNITURE: Placing[] = [
  ['hearth', HEARTH.x, HEARTH.y],
  ['bed', 26.3, 13.1],
  ['chest', 21.8, 11.6],
  ['table', 21.95, 13.7],
  ['stool', 21.9, 14.4],
  ['barrel', 26.4, 14.8],
]
