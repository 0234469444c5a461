// Imported maps as wetlight draws them, against the same tiles drawn by a 2D canvas.
import { expect, test } from 'vitest'
import { loadScenario, restoreWorld } from 'wetlight'
import { FLIP_X, FLIP_Y, SWAP, layer, open, sheet, tmx } from '../support/maps'
import { paint, studio } from './studio'

const [WIDTH, HEIGHT] = [128, 48]

/** No two of its pixels are alike, so any wrong flip or shift shows. */
const pattern = (width, height, blue) =>
  paint(width, height, (context) => {
    for (let x = 0; x < width; x++)
      for (let y = 0; y < height; y++)
        Object.assign(context, { fillStyle: `rgb(${8 * x} ${8 * y} ${blue})` }).fillRect(x, y, 1, 1)
  })
const [SHEET, TREE] = [pattern(32, 32, 0), pattern(24, 30, 200)]

async function show(body, images = { sheet: SHEET, tree: TREE }) {
  const world = loadScenario({ ...(await open(tmx(body, 'width="8" height="3"'))), weather: 'clear' })
  world.setCamera({ x: 4, y: -1.5, height: 3 })
  const view = studio(world, { width: WIDTH, height: HEIGHT, look: 'painted', pixelGrid: 16 })
  for (const name in images) view.renderer.setImage(name, images[name])
  return { world, ...view }
}

/** The largest difference from what `draw` paints, with alpha premultiplied. */
function gap({ bytes }, draw) {
  const wanted = paint(WIDTH, HEIGHT, draw).getContext('2d').getImageData(0, 0, WIDTH, HEIGHT).data
  return wanted.reduce((most, byte, i) => {
    const at = (HEIGHT - 1 - Math.floor(i / (4 * WIDTH))) * 4 * WIDTH + (i % (4 * WIDTH))
    return Math.max(most, Math.abs(bytes[at] - (i % 4 === 3 ? byte : (byte * wanted[i | 3]) / 255)))
  }, 0)
}

const drawTile = (context, id, x, y) => context.drawImage(SHEET, 16 * (id % 2), 16 * (id >> 1), 16, 16, x, y, 16, 16)

test('a tile has its axes swapped first, and is then flipped', async () => {
  const ids = Array.from({ length: 8 }, (_, bits) => 2 + bits * SWAP)
  const { shoot } = await show(sheet() + layer('art', [ids]))
  const draw = (context) =>
    ids.forEach((id, column) => {
      context.setTransform(id & FLIP_X ? -1 : 1, 0, 0, id & FLIP_Y ? -1 : 1, 16 * column + 8, 8)
      if (id & SWAP) context.transform(0, 1, 1, 0, 0, 0)
      drawTile(context, 1, -8, -8)
    })
  expect(gap(shoot(), draw)).toBeLessThanOrEqual(2)
})

test('oversized tiles, objects and faint layers lie over each other in order, also when an image comes late', async () => {
  const trees =
    '<tileset firstgid="9" name="t"><tile id="0"><image source="tree.png" width="24" height="30"/></tile></tileset>'
  const body = `${sheet()}${trees}${layer('art', [
    [1, 2, 3],
    [9, 4, 9],
  ])}${layer('faint', [[4]], 'opacity="0.5" offsetx="5" offsety="3"')}
    <objectgroup name="things"><object gid="9" x="90" y="10" rotation="90"/></objectgroup>`
  const { shoot, renderer } = await show(body, { sheet: SHEET, tree: pattern(24, 30, 99) })
  shoot()
  renderer.setImage('tree', TREE)
  function draw(context) {
    for (const id of [0, 1, 2]) drawTile(context, id, 16 * id, 0)
    context.drawImage(TREE, 0, 2)
    drawTile(context, 3, 16, 16)
    context.drawImage(TREE, 32, 2)
    drawTile(Object.assign(context, { globalAlpha: 0.5 }), 3, 5, 3)
    Object.assign(context, { globalAlpha: 1 }).setTransform(0, 1, -1, 0, 90, 10)
    context.drawImage(TREE, 0, -30)
  }
  expect(gap(shoot(), draw)).toBeLessThanOrEqual(2)
})

test('the clear colour of a tileset is clear', async () => {
  const { shoot } = await show(sheet().replace('<image', '<image trans="101800"') + layer('art', [[1]]))
  expect(gap(shoot(), (context) => (drawTile(context, 0, 0, 0), context.clearRect(2, 3, 1, 1)))).toBeLessThanOrEqual(2)
})

test('an animation follows game time, forward and back, and is baked only when it moves on', async () => {
  const frames =
    '<tile id="0"><animation><frame tileid="1" duration="100"/><frame tileid="2" duration="200"/></animation></tile>'
  const { world, shoot, renderer } = await show(sheet(frames) + layer('art', [[1]]))
  const start = world.snapshot()
  const draws = []
  for (const [tick, id] of [
    [0, 1],
    [5, 1],
    [7, 2],
    [17, 2],
    [19, 1],
    [26, 2],
  ]) {
    world.step(tick - world.tick)
    expect(
      gap(shoot(), (context) => drawTile(context, id, 0, 0)),
      `tick ${tick}`,
    ).toBeLessThanOrEqual(2)
    draws.push(renderer.stats.draws)
  }
  expect(draws[2] - draws[3]).toBe(1)
  restoreWorld(start, { into: world })
  world.setCamera({ x: 4, y: -1.5, height: 3 })
  expect(gap(shoot(), (context) => drawTile(context, 1, 0, 0))).toBeLessThanOrEqual(2)
})

test('a layer with parallax scrolls by its share, however far the camera has gone', async () => {
  const { world, shoot } = await show(
    sheet() + layer('near', [[1]]) + layer('far', [[1]], 'parallaxx="0.015625" parallaxy="0.5"'),
  )
  world.setCamera({ x: 128, y: -1 })
  // From the middle of the frame, it lies at the factor times the way from the camera to its corner.
  expect(gap(shoot(), (context) => drawTile(context, 0, WIDTH / 2 - 32, HEIGHT / 2 - 8))).toBeLessThanOrEqual(2)
})
