import type { TileLevel } from '../../queries/tiles/level'
import beamCode from '../../shaders/lib/tiles-beam.glsl'
import lightCode from '../../shaders/lib/tiles-light.glsl'
import shadowCode from '../../shaders/lib/tiles-shadow.glsl'
import type { TileState } from '../../state/features'
import type { DrawManifest } from '../../systems/draw/feature'
import { LEVEL_LIGHT, PLAN, overPicture } from '../../systems/draw/schedule'
import { hasLevelLight } from '../../systems/draw/switches'
import { Edges } from '../../systems/draw/tiles/edges'
import { LevelLight } from '../../systems/draw/tiles/light'
import { LATTICE } from '../../systems/draw/tiles/light/lattice'
import { MapPictures } from '../../systems/draw/tiles/pictures'
import { MapsInSight } from '../../systems/draw/tiles/sight'
import { addLevelCover, createRockMask } from '../../systems/draw/tiles/solids'
import { TopView } from '../../systems/draw/tiles/top'
import { PLAN_LOOK } from '../../systems/draw/tiles/top/area'
import { KICK_LOOK, createTileWater } from '../../systems/draw/tiles/water'

export const tiles: DrawManifest<TileState> = {
  name: 'tiles',
  rank: 9,
  constants: { ...KICK_LOOK, ...LATTICE, ...PLAN_LOOK },
  glsl: { TILE_BEAM: beamCode, TILE_LIGHT: lightCode, TILE_SHADOW: shadowCode },
  isInUse: ({ state }) => state.tables.tiles.count > 0,
  create(scene) {
    const seen = new MapsInSight(scene)
    const edges = new Edges(scene, seen)
    const drawWater = createTileWater(scene, edges)
    const maskRock = createRockMask(scene, seen)
    let light: LevelLight | undefined
    const openLight = (): LevelLight | undefined =>
      hasLevelLight(scene) ? (light ??= new LevelLight(scene)) : undefined
    let top: TopView | undefined
    const openTop = (): TopView | undefined => (scene.sight.showsPlan ? (top ??= new TopView(scene)) : undefined)
    function drawLight(): void {
      const level = scene.state.stage.level as TileLevel | undefined
      if (level?.widest) openLight()?.draw(level, level.widest)
      openTop()?.drawLight()
    }
    function draw(): void {
      if (!scene.state.stage.level) return
      edges.update()
      drawWater()
      maskRock()
    }
    return {
      hooks: {
        gatherCover: (records, box) => addLevelCover(scene, records, box),
        gatherGround() {
          seen.update()
          openTop()?.gather()
        },
        drawsPlan: true,
        drawSurfaces: (surfaces) => openTop()?.drawSurfaces(surfaces),
        mirrorBehindSprites: (mirror) => openTop()?.drawMirrored(mirror),
        drawUnderSprites: (target) => openTop()?.drawArt(target),
        looseQuads: new MapPictures(scene, seen),
      },
      passes: [
        { name: 'relief', after: 'waveStep', reads: [], writes: [...PLAN], run: () => openTop()?.drawRelief() },
        { ...overPicture('indoors', [], () => openTop()?.hideRainIndoors()), after: 'nearFire' },
        {
          name: 'levelLight',
          after: 'surfaces',
          reads: ['u_lights', ...PLAN],
          writes: [...LEVEL_LIGHT],
          run: drawLight,
        },
        { ...overPicture('tiles', [], draw), after: 'compose' },
      ],
      prepare() {
        openLight()
        openTop()
      },
    }
  },
}
