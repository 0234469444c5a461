import { describe, expect, test } from 'vitest'
import { box } from './pictures'
import { phaser, phaser3 } from './rigs'

// Tile 0 collides, and tile 1 is a decoration.
const ROWS = ['....', '.00.', '..1.', '0000']
const SIDE = { view: 'side', pixelsPerMeter: 16, groundY: undefined, slope: undefined }

function layerIn({ scene }, isGpu) {
  scene.textures.addCanvas('tiles', box('#a08860', 16, 8))
  const data = ROWS.map((row) => [...row].map((cell) => (cell === '.' ? -1 : Number(cell))))
  const map = scene.make.tilemap({ data, tileWidth: 8, tileHeight: 8 })
  return map.createLayer(0, map.addTilesetImage('tiles'), 30, 20, isGpu).setScale(2).setCollision(0)
}

/** What is solid in the middle of each cell of a layer with this corner and size of cell. */
const solidsOf = (wet, left, top, size) =>
  ROWS.map((cells, row) =>
    [...cells]
      .map((_, column) => (wet.solidAt(left + size * (column + 0.5), top + size * (row + 0.5)) ? '#' : '.'))
      .join(''),
  )

describe.each([
  ['Phaser 3', phaser3, false],
  ['Phaser 4', phaser, false],
  ['Phaser 4, on the GPU', phaser, true],
])('a tile layer of %s', (_, open, isGpu) => {
  test('is solid where it collides, and its edits, place and scale are followed', async () => {
    const rig = await open()
    const layer = layerIn(rig, isGpu)
    const wet = rig.attach(SIDE)
    wet.tiles(layer, { kindOf: (tile) => ({ substance: tile.y === 1 ? 'wood' : 'grass' }) })
    expect(solidsOf(wet, 30, 20, 16)).toEqual(['....', '.##.', '....', '####'])
    expect(wet.floorAt(54, 0)).toMatchObject({ y: 36, substance: 'wood' })
    expect(wet.floorAt(38, 0)).toMatchObject({ y: 68, substance: 'grass' })

    layer.removeTileAt(1, 1)
    layer.putTileAt(0, 3, 0)
    rig.frame()
    const edited = ['...#', '..#.', '....', '####']
    expect(solidsOf(wet, 30, 20, 16)).toEqual(edited)

    layer.setPosition(5, 12).setScale(3)
    rig.frame()
    expect(solidsOf(wet, 5, 12, 24)).toEqual(edited)

    layer.destroy()
    rig.frame()
    expect(wet.floorAt(17, 0).y).toBe(Infinity)
  })

  test('takes an edit at once, wherever it is, and each tile by its own substance', async () => {
    const rig = await open()
    const layer = layerIn(rig, isGpu).setPosition(5000, 20)
    layer.getTileAt(0, 3).properties = { substance: 'ice' }
    const wet = rig.attach(SIDE)
    wet.tiles(layer)
    expect([5008, 5056].map((x) => wet.floorAt(x, 0).substance)).toEqual(['ice', 'stone'])
    layer.removeTileAt(1, 1)
    layer.tilemap.putTileAt(0, 3, 0)
    layer.fill(0, 0, 2, 2, 1)
    expect(solidsOf(wet, 5000, 20, 16)).toEqual(['...#', '..#.', '##..', '####'])
    wet.dispose()
    expect(Object.hasOwn(layer, 'putTileAt')).toBe(false)
  })

  test('takes the scale of its container', async () => {
    const rig = await open()
    const layer = layerIn(rig, isGpu)
    rig.scene.add.container(10, 0, [layer]).setScale(2)
    const wet = rig.attach(SIDE)
    wet.tiles(layer)
    expect(solidsOf(wet, 70, 40, 32)).toEqual(['....', '.##.', '....', '####'])
  })

  test("takes slopes and platforms from its tileset's collision shapes, as they are flipped", async () => {
    const rig = await open()
    const layer = layerIn(rig, isGpu).setCollision(1)
    const rising = [
      { x: 0, y: 0 },
      { x: 8, y: -8 },
      { x: 8, y: 0 },
    ]
    layer.tilemap.tilesets[0].tileData = {
      0: { objectgroup: { objects: [{ x: 0, y: 8, polygon: rising }] } },
      1: { objectgroup: { objects: [{ x: 0, y: 0, width: 8, height: 2 }] } },
    }
    layer.getTileAt(0, 3).flipX = true
    layer.removeTileAt(2, 1)
    const wet = rig.attach(SIDE)
    wet.tiles(layer)
    // A quarter of the way across cells of 16 pixels, whose tops are at y = 36 and y = 68.
    expect(wet.floorAt(50, 0).y).toBeCloseTo(48)
    expect(wet.floorAt(34, 0).y).toBeCloseTo(72)
    expect(wet.floorAt(70, 0).y).toBeCloseTo(52)
    expect(wet.solidAt(70, 62)).toBe(false)
  })
})
