import { checkEntity } from '../commands/check'
import { TileEdit, checkTilesPatch, fitEdit } from '../commands/check-tiles'
import { checkChunks, diffCells } from '../commands/tile-chunks'
import type { Entity, TileEdit as TileRectangle } from '../commands/types'
import { TileChunk, TileCover, TileWetness, Tiles } from '../components/tiles'
import type { TileState } from '../state/features'
import { Kicks } from '../state/kicks'
import type { Manifest } from '../state/kit'
import { Parts } from '../state/stage'
import { Strips } from '../state/strips'
import { TileMap } from '../state/tile-map'
import { dripOffTiles, kickWater } from '../systems/tick/tiles/drips'
import { dripOffEaves, stepInWater } from '../systems/tick/tiles/eaves'
import { beforePatch, patchTiles, readCells, setTiles } from '../systems/tick/tiles/edits'
import { reloadMaps, settleLevel, stageMap } from '../systems/tick/tiles/stage'
import { checkWetRows, previewTiles, soakTiles } from '../systems/tick/tiles/wetness'

export type TilesCommand = { setTiles: Entity } & TileRectangle

/** Tile maps. Side maps take the place of the street's ground, as the stage's `level`. Top maps stand on it, as its `plan`. */
export const tiles: Manifest<TileState> = {
  name: 'tiles',
  rank: 9,
  components: [Tiles],
  singletons: [TileCover],
  pools: [TileChunk, TileWetness],
  caches: () => ({ maps: new Parts(TileMap), topMaps: new Strips(), surveyed: { revision: 0 } }),
  traces: () => ({ kicks: new Kicks() }),
  verbs: { setTiles: { value: checkEntity, options: TileEdit.fields, fit: fitEdit, apply: setTiles } },
  hooks: {
    checkPatch: checkTilesPatch,
    patching: beforePatch,
    patched: patchTiles,
    readInputs: readCells,
    restored: reloadMaps,
    stage: stageMap,
    staged: settleLevel,
    afterDropsMove(state) {
      const { level, plan } = state.stage
      if (level) dripOffTiles(state)
      if (level) kickWater(state, level)
      if (plan) dripOffEaves(state, plan)
      if (plan) stepInWater(state, plan)
    },
    soak: soakTiles,
    previewSoak: previewTiles,
  },
  checkRestored(state) {
    checkChunks(state)
    checkWetRows(state)
  },
  diff: diffCells,
}
