// What the three lines add to a scrolling Phaser platformer at 1920x1080, and what water, or an actor and a lamp, add to that.
// The address can set `frames` and `scale`.
import type Phaser from 'phaser'
import { attach } from 'wetlight/phaser'
import { HEIGHT, WIDTH } from '../frames'
import { runInPhaser, timerOf } from '../phaser'

const TILE = WIDTH / 30
const [COLUMNS, ROWS] = [400, 40]

/** Hills with a cave under them, and ledges above. */
function tileAt(column: number, row: number): number {
  const surface = 20 + Math.round(2 * Math.sin(column / 5))
  const isLedge = row === 12 + 3 * (column % 16 < 8 ? 1 : 0) && column % 8 < 3
  return isLedge || (row >= surface && row !== 24 && row !== 25) ? 0 : -1
}

function buildLevel(scene: Phaser.Scene): [ground: Phaser.GameObjects.GameObject, hero: Phaser.GameObjects.Rectangle] {
  const art = scene.textures.createCanvas('tile', TILE, TILE) as Phaser.Textures.CanvasTexture
  Object.assign(art.context, { fillStyle: '#863' }).fillRect(0, 0, TILE, TILE)
  art.refresh()
  scene.add.rectangle(0, 0, WIDTH, HEIGHT, 0x6699cc).setOrigin(0).setScrollFactor(0)
  const data = Array.from({ length: ROWS }, (_, row) => Array.from({ length: COLUMNS }, (_, x) => tileAt(x, row)))
  const map = scene.make.tilemap({ data, tileWidth: TILE, tileHeight: TILE })
  const ground = map.createLayer(0, map.addTilesetImage('tile') as Phaser.Tilemaps.Tileset).setCollision(0)
  return [ground, scene.add.rectangle(0, 17 * TILE, TILE, 1.7 * TILE, 0xddaa33)]
}

runInPhaser(async (scene) => {
  const [ground, hero] = buildLevel(scene)
  const time = timerOf(scene, (now) => {
    hero.x = 20 * TILE + ((now / 200) % 300) * TILE
    scene.cameras.main.centerOn(hero.x, 18 * TILE)
  })
  await time('Phaser alone')
  for (const [name, pixelArt] of [
    ['smooth art', false],
    ['pixel art at 4x', TILE / 16],
  ] as const) {
    const wet = attach(scene, { view: 'side', pixelsPerMeter: TILE, pixelArt, waitForShaders: true })
    wet.tiles(ground)
    wet.world.setWeather('rain')
    await time(name, wet)
    const pool = wet.pool({ x: 0, y: 18 * TILE, width: COLUMNS * TILE, height: 10 * TILE })
    await time(`${name}, half under water`, wet)
    pool.remove()
    wet.actor(hero)
    wet.light({ follow: hero, lumens: 800 })
    await time(`${name}, with an actor and a lamp`, wet)
    wet.dispose()
  }
})
