// Each layer's art as a map with nothing solid in it. Whatever keeps to no grid is cut up among the cells that it touches.
import type { Description } from '../../commands/types'
import type { TilePicture } from '../../components/tiles'
import type { Patch } from '../../ecs/fields'
import { fail } from '../../errors'
import { clamp } from '../../math/scalar'
import { cellsUnder, intersectionOf, moved, tidy } from '../geometry'
import { type EditorMap, type Frame, type ImageFile, type Layer, type Rect, type Stamp, hasParallax } from '../model'
import { type Building, Names, positionOf } from './building'
import { Grid } from './grid'
import { isOverhead } from './solid-rules'
import { extentOf } from './uses'

type Picture = Patch<typeof TilePicture>

/** Behind z = -6 nothing takes a shadow or a lamp's bounce. */
export const BACKDROP_Z = -8
const MOST_PICTURES = 1024
const USUAL: Picture = {
  x: 0,
  y: 0,
  width: 1,
  height: 1,
  flipX: false,
  flipY: false,
  rotationDeg: 0,
  opacity: 1,
  color: '#ffffff',
}

/** The images that are drawn, each under the name of its file. */
export class Images {
  readonly byPath = new Map<string, [name: string, file: ImageFile]>()
  private readonly names = new Names('')

  nameOf(image: ImageFile): string {
    const known = this.byPath.get(image.path) ?? [this.names.take(image.path.replace(/^.*\/|\.\w+$/g, '')), image]
    this.byPath.set(image.path, known)
    return known[0]
  }
}

function frameName({ x, y, width, height }: Rect): string {
  return [x, y, width, height].map((pixels) => Math.round(1000 * pixels) / 1000).join()
}

function tinted(color: string, tint: number[]): string {
  const channels = tint.map((share, i) => Math.round(share * parseInt(color.slice(1 + 2 * i, 3 + 2 * i), 16)))
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`
}

function withoutUsual(picture: Picture): Picture {
  const isTelling = ([key, value]: [string, unknown]): boolean =>
    value !== undefined && value !== USUAL[key as keyof Picture]
  return Object.fromEntries(Object.entries(picture).filter(isTelling))
}

class Painter {
  /** The map's own image, which its pictures need not name. */
  image: string | undefined

  constructor(
    private readonly layer: Layer,
    private readonly images: Images,
  ) {}

  picturesOf(stamp: Stamp): Picture[] | undefined {
    const { layer } = this
    const { tile, flipX, flipY } = stamp
    const size = layer.cellSize
    // Cut to the cell, the parts of a plain box are alike.
    const box = tile.frames.length > 0 ? stamp : intersectionOf(stamp, { x: 0, y: 0, width: size, height: size })
    if (!box || !(box.width > 0 && box.height > 0)) return undefined
    const [x, y, width, height] = [box.x, box.y, box.width, box.height].map((pixels) => tidy(pixels / size))
    const look: Picture = {
      ...{ x, y, width, height, flipX, flipY, rotationDeg: tidy(-stamp.rotationDeg % 360) },
      color: tinted(tile.color ?? '#ffffff', layer.tint),
      opacity: tidy(clamp(stamp.opacity * layer.opacity, 0, 1)),
    }
    const contents = tile.frames.length > 0 ? this.contentsOf(tile.frames) : [{}]
    return contents.map((each) => withoutUsual({ ...each, ...look }))
  }

  /** A picture has one image. So an animation through several is one picture for each, which waits while the others show. */
  private contentsOf(frames: Frame[]): Picture[] {
    const files = new Map(frames.map(({ image }) => [image.path, image]))
    return [...files.values()].map((file) => {
      const name = this.images.nameOf(file)
      const own = { image: name === (this.image ??= name) ? undefined : name, colorKey: file.colorKey }
      if (frames.length === 1) return { ...own, frame: frameName(frames[0]) }
      const animation = frames.map((frame) => ({
        ...(frame.image.path === file.path && { frame: frameName(frame) }),
        seconds: Math.max(0.001, frame.seconds),
      }))
      return { ...own, animation }
    })
  }
}

function kindOf(pictures: Picture[]): NonNullable<NonNullable<Description['tiles']>['kinds']>[string] {
  const [{ frame, color, ...others }] = pictures
  const isPlain = pictures.length === 1 && Object.keys(others).length === 0 && (frame || color)
  return { shape: 'empty', ...(isPlain ? pictures[0] : { pictures }) }
}

function windowOf(layer: Layer): Rect | undefined {
  const extent = layer.isShown && layer.opacity > 0 ? extentOf(layer) : undefined
  const shown = extent && layer.clip ? intersectionOf(extent, moved(layer.clip, -layer.x, -layer.y)) : extent
  const window = shown && cellsUnder(shown, layer.cellSize)
  return window && window.width > 0 && window.height > 0 ? window : undefined
}

/** `isStill` leaves parallax out, as an editor's own picture does. */
function entityOf(
  layer: Layer,
  z: number,
  isStill: boolean,
  images: Images,
  building: Building,
): Description | undefined {
  const window = windowOf(layer)
  if (!window) return undefined
  const { cellSize, label } = layer
  const stack = (under: Picture[] = [], more: Picture[]): Picture[] =>
    under.length + more.length <= MOST_PICTURES
      ? [...under, ...more]
      : fail('too-large', label, `over ${MOST_PICTURES} pictures lie in one place. Spread them over several layers.`)
  const grid = new Grid(window, cellSize, stack, building.budget, label)
  const painter = new Painter(layer, images)
  grid.lay(layer, 0, 0, (stamp) => painter.picturesOf(stamp))
  const { x, y, origin, scale } = isStill ? { ...layer.parallax, x: 1, y: 1 } : layer.parallax
  const side = cellSize * scale
  return {
    name: building.names.take(layer.names[0] || 'layer'),
    position: positionOf(
      building,
      layer.x + window.x * side - (1 - x) * origin[0],
      layer.y + window.y * side - (1 - y) * origin[1],
      z,
    ),
    tiles: {
      size: side / building.pixelsPerMeter,
      cellPixels: cellSize,
      ...(painter.image && { image: painter.image }),
      ...(x !== 1 && { parallaxX: x }),
      ...(y !== 1 && { parallaxY: y }),
      ...grid.pack(kindOf),
    },
  }
}

/** From above, a layer is overhead, or gives its outlines to the walls that it has made, or just lies on the ground. */
function layFlat(entity: Description, layer: Layer, walls: Description | undefined, { notes }: Building): void {
  const tiles = Object.assign(entity.tiles ?? {}, { plane: 'top' })
  if (isOverhead(layer)) {
    notes.add('Overhead', layer.label)
    Object.assign(tiles, { overhead: true, wallHeight: 0 })
    for (const kind of Object.values(tiles.kinds ?? {})) delete kind.shape
  } else if (walls) {
    const { x = 0, z = 0 } = entity.position ?? {}
    entity.parent = walls.name
    entity.position = { x: x - (walls.position?.x ?? 0), z: z - (walls.position?.z ?? 0) }
  }
}

/** From the back to the front. Layers with parallax that lie behind all the others are backdrops. */
export function artOf(
  map: EditorMap,
  isStill: boolean,
  images: Images,
  building: Building,
  walls?: Map<Layer, Description>,
): Description[] {
  const entities: Description[] = []
  const isFlat = isStill || building.isTop
  let z = isFlat ? 0 : BACKDROP_Z
  for (const layer of map.levels.flatMap(({ layers }) => layers)) {
    const entity = entityOf(layer, hasParallax(layer) ? z : 0, isFlat, images, building)
    if (entity && building.isTop) layFlat(entity, layer, walls?.get(layer), building)
    if (entity && !hasParallax(layer)) z = 0
    if (entity) entities.push(entity)
    if (!layer.isShown && extentOf(layer))
      building.notes.add('Passed over', `the art of ${layer.label}, which is hidden`)
  }
  return entities
}
