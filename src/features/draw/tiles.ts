import type { TileState } from '../../state/features'
import type { DrawManifest } from '../../systems/draw/feature'
import { overPicture } from '../../systems/draw/schedule'
import { Edges } from '../../systems/draw/tiles/edges'
import { MapPictures } from '../../systems/draw/tiles/pictures'
import { MapsInSight } from '../../systems/draw/tiles/sight'
import { addLevelCover, createRockMask } from '../../systems/draw/tiles/solids'
import { KICK_LOOK, createTileWater } from '../../systems/draw/tiles/water'

export const tiles: DrawManifest<TileState> = {
  name: 'tiles',
  rank: 9,
  constants: KICK_LOOK,
  isInUse: ({ state }) => state.tables.tiles.count > 0,
  create(scene) {
    const seen = new MapsInSight(scene)
    const edges = new Edges(scene, seen)
    const drawWater = createTileWater(scene, edges)
    const maskRock = createRockMask(scene, seen)
    function draw(): void {
      if (!scene.state.stage.level) return
      edges.update()
      drawWater()
      maskRock()
    }
    return {
      hooks: {
        gatherCover: (records, box) => addLevelCover(scene, records, box),
        gatherGround: () => seen.update(),
        looseQuads: new MapPictures(scene, seen),
      },
      passes: [{ ...overPicture('tiles', [], draw), after: 'compose' }],
    }
  },
}
