// A tile level in the snow at dusk, with no host: wetlight draws the tiles and the sprites itself.
import type { Description, Scenario } from 'wetlight'
import { TILE } from '../art/platformer-cells'
import { EYE, FAR_HEIGHT, FAR_LAYERS } from '../art/platformer-distance'
import { HERO_SIZE } from '../art/platformer-hero'
import { WINTER } from '../art/platformer-palette'
import { PROPS, type Placing, hangs, lampsOf } from '../art/platformer-props'
import { COLUMNS, FLOOR_ROW, GROUND, HUT, PATCHES, PLACINGS, WALLS } from './level'

/** In pixels. */
export const FAR_WIDTH = COLUMNS * TILE

const CAMERA_Y = 5
const ATLAS = { image: 'props', normalImage: 'props-normals', emissiveImage: 'props-glow' }

/** From tiles, y down, to metres. */
function place(column: number, row: number, z: number): Description['position'] {
  return { x: column - COLUMNS / 2, y: FLOOR_ROW - row, z }
}

function tileMap(name: string, cells: number[], z: number): Description {
  const kinds = [...new Set(cells)].filter(Boolean).map((number) => {
    const patch = PATCHES[number - 1]
    const { substance, shape, left, right } = patch.cellAt(0, 0) ?? {}
    const body = shape === 'slope' ? { substance, shape, left, right } : { substance, shape }
    return [number, { frame: `tile-${number}`, ...(patch.plane === 'wall' ? { shape: 'empty' } : body) }]
  })
  const tiles = { size: 1, image: 'tiles', kinds: Object.fromEntries(kinds), columns: COLUMNS, cells }
  return { name, position: place(0, 0, z), tiles }
}

function prop([frame, column, row]: Placing, order: number): Description {
  const art = PROPS[frame](WINTER)
  const [width, height] = [art.width / TILE, art.height / TILE]
  const sprite = { ...ATLAS, emissiveNits: 50, frame, width, height, order }
  const position = place(Math.round(column * TILE) / TILE, hangs(frame) ? row + height : row, -0.3)
  // Only what stands in the open carries snow.
  const isBare = hangs(frame) || /^(tuft|crystals|shards)/.test(frame)
  return isBare ? { position, sprite } : { position, sprite, wettable: { substance: 'wood' } }
}

const distance = FAR_LAYERS.map(({ name }, i): Description => ({
  name,
  position: { y: CAMERA_Y - (FAR_HEIGHT - EYE) / TILE, z: -60 + 10 * i },
  sprite: { image: name, width: FAR_WIDTH / TILE, height: FAR_HEIGHT / TILE, lightMask: 0 },
}))

const lamps = lampsOf(PLACINGS).map(({ prop, x, y }): Description => ({
  position: place(x / TILE, y / TILE, 0.4),
  light: { lumens: prop === 'hut' ? 300 : 600, kelvin: 2200, range: 8, flicker: 0.12, bulb: 0 },
}))

const walker: Description[] = [
  {
    name: 'walker',
    position: place(14, FLOOR_ROW, 0),
    sprite: {
      image: 'props',
      frame: 'idle-0',
      width: HERO_SIZE.width / TILE,
      height: HERO_SIZE.height / TILE,
      order: 1,
    },
    wettable: { substance: 'cloth', warmthC: 18 },
  },
  { parent: 'walker', position: { y: 0.5 }, capsule: { height: 1.1, radius: 0.25 } },
  { name: 'foot', position: place(14, FLOOR_ROW, 0), capsule: { height: 0.5, radius: 0.11 } },
]

export const winterLevel: Scenario = {
  version: 1,
  seed: 'winter-level',
  pace: 120,
  weather: { rainMmPerHour: 2, temperatureC: -4, humidity: 0.9, cloudCover: 0.8, windX: 0.6, gustiness: 0.4 },
  sky: { sunAltitudeDeg: -3 },
  camera: { projection: 'side', y: CAMERA_Y, height: 270 / TILE },
  ground: { wettable: { snowMm: 10 } },
  entities: [
    ...distance,
    tileMap('walls', WALLS, -0.6),
    ...PLACINGS.map(prop),
    tileMap('level', GROUND, 0),
    ...lamps,
    { name: 'smoke', position: place(HUT.x + 1.75, HUT.y - 5.4, -0.4), emitter: { preset: 'chimney' } },
    ...walker,
  ],
}
