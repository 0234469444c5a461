// The state as each of wetlight's features sees it. The base sees none of this, so the compiler keeps it from relying on it.
import type { AirBody, Litter } from '../components/air-body'
import type { Effect, EffectTally, Recipe } from '../components/effect'
import type { Emitter, EmitterKey } from '../components/emitter'
import type { Flame } from '../components/flame'
import type { Fog } from '../components/fog'
import type { Foliage, Sway } from '../components/foliage'
import type { Print } from '../components/print'
import type { Spring, WaterRun } from '../components/side-water'
import type { Smoke } from '../components/smoke'
import type { Strike, Thunder } from '../components/strike'
import type { TileChunk, TileCover, TileWetness, Tiles } from '../components/tiles'
import type { Banks } from './banks'
import type { Kicks } from './kicks'
import type { MapWater } from './side-water/map-water'
import type { Splashes } from './side-water/splashes'
import type { Parts } from './stage'
import type { StateWith } from './state'
import type { SteadyEmitters } from './steady-emitters'
import type { Strips } from './strips'
import type { Strokes } from './strokes'
import type { TileMap, TopFile } from './tile-map'

export type SnowState = StateWith<never, typeof Print>
export type LightningState = StateWith<never, typeof Strike | typeof Thunder>
export type FogState = StateWith<typeof Fog> & { readonly banks: Banks }
export type WindblownState = StateWith<typeof AirBody | typeof Foliage, typeof Litter, typeof Sway>
export type EmitterState = StateWith<typeof Emitter, typeof EmitterKey> & { readonly steadyEmitters: SteadyEmitters }
export type FlameState = StateWith<typeof Flame>
export type SmokeState = StateWith<typeof Smoke> & { readonly strokes: Strokes }
export type EffectState = StateWith<never, typeof Recipe | typeof Effect, typeof EffectTally>
export type TileState = StateWith<typeof Tiles, typeof TileChunk | typeof TileWetness, typeof TileCover> & {
  /** It holds every map, but a search finds only those seen from the side. */
  readonly maps: Parts<TileMap>
  readonly topMaps: Strips<TopFile>
  /** The revision of `maps` that the stage's level was worked out from. */
  readonly surveyed: { revision: number }
  readonly kicks: Kicks
}
export type SideWaterState = TileState &
  StateWith<typeof Spring, typeof WaterRun> & {
    /** By the handle of each map that has had water. */
    readonly mapWaters: Map<number, MapWater>
    /** Whether `mapWaters` must be made again from the rows. */
    readonly waterCache: { isStale: boolean }
    readonly splashes: Splashes
  }
