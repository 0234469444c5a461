// Small maps that are seen from above, drawn as text.
import { createWorld } from 'wetlight'

export const KINDS = {
  p: { height: 0 },
  g: { height: 0, substance: 'grass' },
  '#': { substance: 'brick' },
  H: { height: 4, substance: 'metal' },
  f: { height: 1, substance: 'wood' },
  i: { height: 0, roof: 2.5, substance: 'wood' },
  w: { stopsLight: false, substance: 'glass' },
  x: { stopsRain: false, substance: 'metal' },
  r: { shape: 'empty', roof: 3, substance: 'metal' },
  '~': { water: 0.5 },
}

/** Its corner is at x = 0 and z = 0, so a cell's column and row are its x and z. */
export function planOf(rows, tiles = {}, more = {}) {
  return { name: 'town', tiles: { plane: 'top', kinds: KINDS, rows, ...tiles }, ...more }
}

/** The camera has all of it in sight, and the air is still. */
export function townOf(rows, weather = {}, options = {}) {
  const world = createWorld({ maxDrops: 0, ...options })
  const [width, height] = [rows[0].length, rows.length + 4]
  world.setWeather({ gustiness: 0, windX: 0, windZ: 0, ...weather })
  const aspect = Math.min(10, width / height)
  world.setCamera({ projection: 'top', x: width / 2, y: 0, z: rows.length / 2, height, aspect })
  world.spawn(planOf(rows))
  return world
}

/** A sealed house with a room from x = 2 to 5, and a courtyard from x = 8 to 11. Both run from z = 2 to 5. */
export const YARDS = [
  'pppppppppppppppp',
  'p#####p#####pppp',
  'p#iii#p#ppp#pggp',
  'p#iii#p#ppp#pggp',
  'p#iii#p#ppp#p~~p',
  'p#####p#####p~~p',
  'pppppppppppppppp',
  'pppppppppppppppp',
]
export const [ROOM, COURT, PATH, GRASS, POND] = [
  [3.5, 0, 3.5],
  [9.5, 0, 3.5],
  [6.5, 0, 7.5],
  [13.5, 0, 2.5],
  [13.5, 0, 4.5],
]
