// A level as the entities of a scenario, for wetlight to draw with no host.
import type { Description } from 'wetlight'
import { type Grid, TILE } from './platformer-cells'
import { EYE, FAR_HEIGHT, FAR_LAYERS } from './platformer-distance'
import { HERO_SIZE } from './platformer-hero'
import { type Season, WINTER } from './platformer-palette'
import { type Patch, type Plane, TileSet } from './platformer-patch'
import { PROPS, type Placing, hangs } from './platformer-props'

/** In pixels. */
export const FAR_WIDTH = 44 * TILE

const ATLAS = { image: 'props', normalImage: 'props-normals', emissiveImage: 'props-glow' }

export class Level {
  /** Tile 1 is the first. */
  readonly patches: Patch[]
  /** Row by row, the numbers of tiles. */
  readonly cells: Record<Plane, number[]>

  /** The top of `floorRow` is at y = 0, and the level's middle at x = 0. There is a wall behind the cells that may be dug. */
  constructor(
    readonly grid: Grid,
    readonly season: Season,
    readonly floorRow: number,
    diggable: [column: number, row: number][] = [],
  ) {
    const tiles = new TileSet(grid)
    const numbersOf = (plane: Plane): number[] => grid.map((column, row) => tiles.numberAt(plane, column, row))
    const ground = numbersOf('ground')
    for (const [column, row] of diggable) grid.set(column, row, undefined)
    this.cells = { ground, wall: numbersOf('wall') }
    this.patches = tiles.patches
  }

  /** From tiles, y down, to metres. */
  place(column: number, row: number, z: number): Description['position'] {
    return { x: column - this.grid.columns / 2, y: this.floorRow - row, z }
  }

  /** `more` adds to each kind. */
  kinds(plane: Plane, more: (patch: Patch) => object = () => ({})): NonNullable<Description['tiles']>['kinds'] {
    const kinds = [...new Set(this.cells[plane])].filter(Boolean).map((number) => {
      const patch = this.patches[number - 1]
      const { substance, shape, left, right } = patch.cellAt(0, 0) ?? {}
      const body = shape === 'slope' ? { substance, shape, left, right } : { substance, shape }
      return [number, { frame: `tile-${number}`, ...(plane === 'wall' ? { shape: 'empty' } : body), ...more(patch) }]
    })
    return Object.fromEntries(kinds)
  }

  tileMap(name: string, plane: Plane, more: Description['tiles'] = {}): Description {
    const tiles = {
      size: 1,
      image: 'tiles',
      kinds: this.kinds(plane),
      columns: this.grid.columns,
      cells: this.cells[plane],
    }
    return { name, position: this.place(0, 0, plane === 'wall' ? -0.6 : 0), tiles: { ...tiles, ...more } }
  }

  prop([frame, column, row]: Placing, order: number): Description {
    const art = PROPS[frame](this.season)
    const [width, height] = [art.width / TILE, art.height / TILE]
    const sprite = { ...ATLAS, emissiveNits: 50, frame, width, height, order }
    const position = this.place(Math.round(column * TILE) / TILE, hangs(frame) ? row + height : row, -0.3)
    // Only what stands in the open carries snow.
    const isBare = hangs(frame) || /^(tuft|crystals|shards)/.test(frame)
    return isBare
      ? { position, sprite }
      : { position, sprite, wettable: { substance: 'wood', snowMm: this.season === WINTER ? 10 : 0 } }
  }

  /** What `addWalker` moves. */
  walker(column: number): Description[] {
    const position = this.place(column, this.floorRow, 0)
    const size = { width: HERO_SIZE.width / TILE, height: HERO_SIZE.height / TILE }
    return [
      {
        name: 'walker',
        position,
        sprite: { image: 'props', frame: 'idle-0', ...size, order: 1, shadow: 'outline' },
        wettable: { substance: 'cloth', warmthC: 18 },
      },
      { parent: 'walker', position: { y: 0.5 }, capsule: { height: 1.1, radius: 0.25 } },
      { name: 'foot', position, capsule: { height: 0.5, radius: 0.11 } },
    ]
  }
}

/** The sky and the hills, for an eye at a height. */
export function distance(eyeY: number): Description[] {
  return FAR_LAYERS.map(({ name }, i) => ({
    name,
    position: { y: eyeY - (FAR_HEIGHT - EYE) / TILE, z: -60 + 10 * i },
    sprite: { image: name, width: FAR_WIDTH / TILE, height: FAR_HEIGHT / TILE, lightMask: 0 },
  }))
}
