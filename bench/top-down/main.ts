// What a rainy night with 32 lamps in sight adds to a scrolling Phaser town at 1920x1080.
// The address can set `frames` and `scale`, and `timing` lists each pass's share of the GPU.
import type Phaser from 'phaser'
import { type PhaserAttachment, attach } from 'wetlight/phaser'
import { WIDTH, query } from '../frames'
import { runInPhaser, timerOf } from '../phaser'

const TILE = WIDTH / 30
const SIDE = 200
const COLORS = ['#4a8a40', '#a89878', '#b05038']

type Layer = Phaser.Tilemaps.TilemapLayer

const groundAt = (column: number, row: number): number => Number(column % 10 > 5 || row % 8 > 4)
const houseAt = (column: number, row: number): number => (column % 10 < 5 && row % 8 < 4 ? 2 : -1)

function addLayer(scene: Phaser.Scene, tileAt: (column: number, row: number) => number): Layer {
  const data = Array.from({ length: SIDE }, (_, row) => Array.from({ length: SIDE }, (_, x) => tileAt(x, row)))
  const map = scene.make.tilemap({ data, tileWidth: TILE, tileHeight: TILE })
  return (map.createLayer(0, map.addTilesetImage('tiles') as Phaser.Tilemaps.Tileset) as Layer).setCollision(2)
}

function paintTiles(scene: Phaser.Scene): void {
  const art = scene.textures.createCanvas('tiles', COLORS.length * TILE, TILE) as Phaser.Textures.CanvasTexture
  COLORS.forEach((fillStyle, i) => Object.assign(art.context, { fillStyle }).fillRect(i * TILE, 0, TILE, TILE))
  art.refresh()
}

function addNight(scene: Phaser.Scene, layers: Layer[], pixelArt: number | false): PhaserAttachment {
  const timing = query.has('timing')
  const wet = attach(scene, { view: 'top', pixelsPerMeter: TILE, pixelArt, waitForShaders: true, timing })
  wet.tiles(layers[0], { kindOf: ({ index }) => ({ substance: index === 0 ? 'grass' : 'stone' }) })
  wet.tiles(layers[1], { wallHeight: 2 * TILE })
  wet.world.setWeather('rain')
  wet.world.setSky({ sunAltitudeDeg: -18 })
  // Two stand at each crossing, so that about 32 reach into the frame wherever it is.
  for (let column = 7; column < SIDE; column += 10)
    for (let row = 82; row < 122; row += 4)
      wet.light({ x: column * TILE, y: (row - 2.4) * TILE, baseY: row * TILE, lumens: 1500, range: 7 * TILE })
  return wet
}

runInPhaser(async (scene) => {
  paintTiles(scene)
  const layers = [addLayer(scene, groundAt), addLayer(scene, houseAt)]
  const hero = scene.add.rectangle(0, 102 * TILE, TILE, 1.7 * TILE, 0xddaa33)
  const time = timerOf(scene, (now) => {
    hero.x = 20 * TILE + ((now / 200) % 150) * TILE
    scene.cameras.main.centerOn(hero.x, hero.y)
  })
  await time('Phaser alone')
  for (const [name, pixelArt] of [
    ['smooth art', false],
    ['pixel art at 4x', 4],
    ['pixel art at 2x', 2],
  ] as const) {
    const wet = addNight(scene, layers, pixelArt)
    await time(name, wet)
    wet.actor(hero)
    wet.light({ follow: hero, lumens: 300 })
    await time('    with an actor, who casts shadows and carries a lamp', wet)
    wet.dispose()
  }
})
