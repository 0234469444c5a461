// A layer does what its host would do: in the painted look by day, the picture is the host's own.
import { describe, expect, test } from 'vitest'
import { byDay, gapToHost, gapsToHost, openOn } from './alike'
import { box, paint, warnings } from './pictures'
import { HEIGHT, WIDTH, darken, phaser, phaser3, phaser360, pixi, pixi7 } from './rigs'
import { builderOf, growTree } from './trees'

/** Its left half leans left and its right half right. */
const ridge = () =>
  paint(30, 30, (context) => {
    Object.assign(context, { fillStyle: '#1080c0' }).fillRect(0, 0, 15, 30)
    Object.assign(context, { fillStyle: '#f080c0' }).fillRect(15, 0, 15, 30)
  })

describe.each(Object.entries({ pixi, pixi7, phaser, phaser3, phaser360 }))('%s', (_, open) => {
  // A static layer is drawn at another offset than the screen, so a pixel on a slanted edge may fall the other way.
  test.each([
    ['live', 0, 0],
    ['static', 0.3, 0.005],
  ])(
    'random trees of %s layers are drawn as the host draws them, before and after they change',
    async (_, staticShare, mostOff) => {
      const rig = await openOn(open, '#1d212d')
      const wet = byDay(rig)
      // Each translucent sprite rounds to a byte once more in a layer's own texture than on the screen.
      const shareOff = () => gapsToHost(rig, wet).filter((gap) => gap > 3).length / (3 * WIDTH * HEIGHT)
      for (let seed = 0; seed < 12; seed++) {
        const { layers, change, clear } = growTree(rig, `tree ${seed}`, staticShare)
        const made = layers.map(({ source, options }) => wet.layer(source, options))
        expect.soft(shareOff(), `seed ${seed}`).toBeLessThanOrEqual(mostOff)
        change()
        for (const layer of made) layer.refresh()
        expect.soft(shareOff(), `seed ${seed}, changed`).toBeLessThanOrEqual(mostOff)
        clear()
      }
      expect(warnings().filter((text) => text.startsWith('wetlight'))).toEqual([])
      expect(rig.gl.getError()).toBe(0)
    },
  )

  test("an ancestor's mask, filter, alpha and removal reach live and static layers", async () => {
    const rig = await openOn(open, '#456')
    const build = builderOf(rig)
    const wet = byDay(rig)
    const room = build.group()
    wet.layer(build.sprite(box('#c30', 40, 40), 40, 40, room))
    const still = build.sprite(box('#0a8', 40, 40), 100, 40, room)
    wet.layer(still, { static: true })
    const steps = [
      () => {},
      () => build.mask(room, 30, 30, 80, 60),
      () => build.invert(room),
      () => (room.alpha = 0.5),
      () => build.remove(still),
    ]
    for (const [i, step] of steps.entries()) {
      step()
      rig.frame() // Phaser 3.90 sets an effect up in its first frame, and does not show it yet
      expect(gapToHost(rig, wet), `step ${i}`).toBeLessThanOrEqual(2)
    }
  })

  test('what the host draws before its first layer is the background, and the night tints it but not the UI', async () => {
    const rig = await openOn(open, '#888')
    const build = builderOf(rig)
    const wet = byDay(rig, { ambient: '#808080' })
    const level = build.group()
    build.sprite(box('#fff', 100, 60), 60, 40, level)
    wet.layer(build.sprite(box('#f00', 20, 20), 40, 40, level))
    rig.ui(box('#fff', 20, 20), 130, 100)
    expect(gapToHost(rig, wet)).toBeLessThanOrEqual(1)
    darken(wet)
    const night = rig.frame()
    // #888 times #808080 in linear light is #424242.
    const expected = [
      [80, 40, 128, 128],
      [40, 40, 128, 0],
      [150, 10, 0x42, 0x42],
      [130, 100, 255, 255],
    ]
    for (const [x, y, ...color] of expected)
      for (const i of [0, 1]) expect(Math.abs(night.at(x, y)[i] - color[i])).toBeLessThanOrEqual(2)
  })

  test("the lamp's side of a normal map is the bright one, however its pieces are mirrored and turned", async () => {
    const rig = await open()
    const build = builderOf(rig)
    const wet = darken(rig.attach())
    const [art, normals] = [build.group(), build.group()]
    const pieces = [40, 80, 120].map(
      (x) => (build.sprite(box('#aaa', 30, 30), x, 30, art), build.sprite(ridge(), x, 30, normals)),
    )
    wet.layer(art, { normals })
    wet.light({ shape: 'directional', lux: 80, aimX: 1, aimZ: -0.5 })
    const turns = [
      () => {},
      () => build.mirror(pieces[0]),
      () => (pieces[1].rotation = Math.PI),
      () => pieces.forEach((piece, i) => i > 0 && ((piece.rotation = 0), build.mirror(piece))),
    ]
    for (const turn of turns) {
      turn()
      const picture = rig.frame()
      for (const x of [40, 80, 120])
        expect(picture.at(x - 7, 30)[0], `${turn}`).toBeGreaterThan(picture.at(x + 7, 30)[0] + 50)
    }
  })

  test('a caster shades a wall on its own row but not its hero, and goes and comes with him', async () => {
    const rig = await open()
    const build = builderOf(rig)
    const wet = darken(rig.attach())
    wet.layer(build.sprite(box('#aaa', 160, 60), 80, 30))
    const hero = build.sprite(box('#aaa', 10, 40), 80, 40)
    const anchor = build.sprite(box('#000', 2, 2), 40, 40)
    anchor.visible = false
    wet.layer(hero)
    wet.light({ follow: anchor, lumens: 3000, bulb: 0, glow: 0 })
    const unshaded = rig.frame()
    wet.caster({ follow: hero, y: 20, height: 40, radius: 5 })
    const candle = wet.light({ follow: hero, y: -5000, lumens: 800 })
    const { x, y, z } = wet.world.get(candle.entity).position
    const read = () => [rig.frame().at(94, 40)[0] < unshaded.at(94, 40)[0] / 2, wet.world.lightAt(x, y + 1, z).lux > 10]
    expect(read()).toEqual([true, true])
    expect(Math.abs(rig.frame().at(80, 40)[0] - unshaded.at(80, 40)[0])).toBeLessThan(4)
    hero.visible = false
    expect(read()).toEqual([false, false])
    hero.visible = true
    expect(read()).toEqual([true, true])
  })

  test('in the physical look a glow brightens a wall in another layer, and a multiply darkens it in part', async () => {
    const rig = await open()
    const build = builderOf(rig)
    const wet = rig.attach()
    wet.world.setSky({ sunAltitudeDeg: 45 })
    wet.layer(build.sprite(box('#888', 160, 60), 80, 30))
    const over = build.group()
    for (const [i, mode] of ['add', 'screen', 'multiply'].entries())
      build.blend(build.sprite(box(i < 2 ? '#444' : '#ccc', 20, 20), 30 + 30 * i, 30, over), mode)
    wet.layer(over)
    const picture = rig.frame()
    const [add, screen, multiply, wall] = [30, 60, 90, 130].map((x) => picture.at(x, 30)[0])
    expect(Math.min(add, screen)).toBeGreaterThan(wall + 10)
    expect(multiply / wall).toBeCloseTo(0.8, 1)
  })
})

test('a caster spares the tree that it stands for, and in the physical look a sheen dims with its own wall', async () => {
  const rig = await pixi()
  const build = builderOf(rig)
  const wet = darken(rig.attach())
  const tree = build.group()
  build.sprite(box('#888', 30, 40), 80, 40, tree)
  build.blend(build.sprite(box('#666', 10, 10), 80, 30, tree), 'add')
  wet.layer(tree)
  expect(rig.frame().at(80, 30)[0]).toBeLessThan(12)
  wet.light({ x: 70, y: 40, lumens: 1500, bulb: 0, glow: 0 })
  const unshaded = rig.frame()
  expect(unshaded.at(80, 30)[0]).toBeGreaterThan(unshaded.at(80, 50)[0] + 20)
  const { entity } = wet.caster({ x: 80, y: 60, height: 40 })
  // It touches the tree from behind, so only the fringe of its penumbra reaches the front.
  expect(rig.frame().at(82, 45)[0]).toBeGreaterThan(0.9 * unshaded.at(82, 45)[0])
  expect(wet.world.get(entity).position.z).toBeCloseTo(-0.2)
})

test('a game that moves its sprites gives its scroll, and lights stay in the level', async () => {
  const rig = await pixi()
  const wet = darken(rig.attach())
  const { source, object, moveTo } = rig.sprite(box('#c00', 20, 10), 50, 30)
  wet.layer(source, { unlit: true, mirrored: false, static: true })
  const follower = wet.caster({ follow: object })
  wet.light({ x: 120, y: 20, color: '#0f0', lumens: 4, range: 1, sourceRadius: 2, glow: 0 })
  wet.scroll(10, 0)
  moveTo(40, 30)
  rig.frame()
  wet.scroll(30, -5)
  moveTo(20, 35)
  const picture = rig.frame()
  expect(picture.middleOf((red, green) => red > 130 && green < red / 2)).toEqual([20, 35])
  expect(picture.middleOf((_, green) => green > 0.8 * picture.at(90, 25)[1])).toEqual([90, 25])
  expect(wet.world.get(follower.entity).position.x).toBe(50 / 25)
})
