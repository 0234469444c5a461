import { TILE_SHAPES, TileKind, type TileKinds } from '../components/tiles'
import { filledIn } from '../ecs/values'
import { SUBSTANCE_NAMES } from '../physics/substances'

/** What a kind is in a top map. Heights are in metres, before the map's scale. */
export interface TopKind {
  /** Below 0 if it was not given. */
  readonly height: number
  readonly roof: number
  /** Without one, it is only a roof over whatever is there. */
  readonly hasFloor: boolean
  /** The depth of its pond as a share of the cell's side, or 0. */
  readonly water: number
  /** Blades stand above what water lies among them, so it shows no puddle. */
  readonly isGrassy: boolean
  readonly stopsRain: boolean
  readonly stopsLight: boolean
}

/** Nothing, for a kind that is only a picture. */
export function topKindOf(given: TileKinds[string]): TopKind | undefined {
  const values = filledIn(TileKind, given)
  const substance = SUBSTANCE_NAMES[values.substance]
  const water = values.water || Number(substance === 'water')
  const isEmpty = TILE_SHAPES[values.shape] === 'empty'
  if (isEmpty && water + values.roof === 0) return undefined
  return {
    height: isEmpty ? 0 : (given.height ?? (water > 0 ? 0 : -1)),
    roof: values.roof,
    hasFloor: !isEmpty || water > 0,
    water,
    isGrassy: substance === 'grass' || substance === 'foliage',
    stopsRain: values.stopsRain === 1,
    stopsLight: values.stopsLight === 1,
  }
}
