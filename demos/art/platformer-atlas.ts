// The images of a level that wetlight draws by itself.
import type { ImageOptions, Renderer } from 'wetlight/render'
import { FAR_LAYERS } from './platformer-distance'
import { FAR_WIDTH, type Level } from './platformer-entities'
import { drawHeroFrames } from './platformer-hero'
import { CRYSTAL, LAMPLIGHT, SHINGLES, WINTER } from './platformer-palette'
import { Pixels } from './platformer-pixels'
import { PROPS } from './platformer-props'
import { drawTile } from './platformer-tiles'

type Piece = [name: string, art: Pixels]
type Frames = NonNullable<ImageOptions['frames']>

const ATLAS_WIDTH = 512
const GLOWING = [...LAMPLIGHT, ...CRYSTAL.slice(2)]
const FACING_UP = [...SHINGLES, ...WINTER.needles.slice(3)]

/** Lays pieces on shelves, with `gap` pixels between them. */
function pack(pieces: Piece[], gap: number): { atlas: Pixels; frames: Frames } {
  const frames: Frames = {}
  let [x, y, bottom] = [0, 0, 0]
  for (const [name, { width, height }] of pieces) {
    if (x + width > ATLAS_WIDTH) [x, y] = [0, bottom + gap]
    frames[name] = { x, y, width, height }
    x += width + gap
    bottom = Math.max(bottom, y + height)
  }
  const atlas = new Pixels(ATLAS_WIDTH, bottom)
  for (const [name, art] of pieces) atlas.draw(art, frames[name].x, frames[name].y)
  return { atlas, frames }
}

function glowOf(art: Pixels): Pixels {
  return new Pixels(art.width, art.height).fill((x, y) => GLOWING.find((color) => color === art.get(x, y)) ?? 0)
}

/** Flat, but for the roof and the tops of boughs, where snow is to lie. */
function normalsOf(art: Pixels): Pixels {
  return new Pixels(art.width, art.height).fill((x, y) =>
    FACING_UP.includes(art.get(x, y) ?? 0) ? 0x80dada : 0x8080ff,
  )
}

export function setLevelImages(renderer: Renderer, { patches, season }: Level, moreTiles: Piece[] = []): void {
  const drawn = patches.map((patch, i): Piece => [`tile-${i + 1}`, drawTile(patch, season)])
  const tiles = pack([...drawn, ...moreTiles], 0)
  const props = Object.entries(PROPS).map(([name, draw]): Piece => [name, draw(season)])
  const { atlas, frames } = pack([...props, ...drawHeroFrames()], 2)
  renderer.setImage('tiles', tiles.atlas.toCanvas(), { frames: tiles.frames, filter: 'nearest' })
  renderer.setImage('props', atlas.toCanvas(), { frames, filter: 'nearest' })
  renderer.setImage('props-normals', normalsOf(atlas).toCanvas(), { filter: 'nearest' })
  renderer.setImage('props-glow', glowOf(atlas).toCanvas(), { filter: 'nearest' })
  for (const { name, draw } of FAR_LAYERS)
    renderer.setImage(name, draw(season, FAR_WIDTH).toCanvas(), { filter: 'nearest' })
}
