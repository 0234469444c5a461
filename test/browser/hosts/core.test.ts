// What all adapters share, tried through the plainest one.
import { expect, onTestFinished, test } from 'vitest'
import { createWorld } from 'wetlight'
import { attach } from 'wetlight/canvas'
import { box, snap, warnings } from './pictures'

function open(options = {}) {
  const screen = box('#000', 100, 60)
  const wet = attach(screen.getContext('2d'), {
    pixelsPerMeter: 50,
    groundY: 400,
    slope: 0.25,
    waitForShaders: true,
    ...options,
  })
  onTestFinished(wet.dispose)
  return { wet, shoot: () => (wet.draw(), snap(screen)) }
}

const near = (fields) => Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, expect.closeTo(value)]))

test('pixel x = 0 is world x = 0, the row groundY is y = 0, and the scroll plays no part', () => {
  const { wet } = open()
  Object.assign(wet.camera, { x: 777, y: -31, zoom: 2 })
  wet.draw()
  expect(wet.toWorld(0, 400)).toEqual({ x: 0, y: 0, z: 0 })
  expect(wet.toWorld(150, 325, 425)).toEqual({ x: 3, y: 2, z: 2 })
  expect(wet.toPixel(3, 2, 2)).toEqual({ x: 150, y: 325 })
  expect(wet.world.camera).toMatchObject({ projection: 'oblique', ...near({ x: 802 / 50, y: 416 / 50, height: 0.6 }) })
})

test('a light, a puddle, a shelter and a caster are given in pixels, and follow an object', () => {
  const { wet } = open()
  const hero = { x: 100, y: 425 }
  const baseY = () => hero.y
  const things = [
    wet.light({ follow: hero, x: 25, y: -50, baseY, range: 200, shape: 'cone', aimY: 1 }),
    wet.puddle({ x: 200, y: 450, width: 100, height: 25 }),
    wet.shelter({ follow: hero, y: -100, baseY, width: 60 }),
    wet.caster({ follow: hero, baseY, height: 90, radius: 10 }),
  ]
  const read = () => things.map(({ entity }) => wet.world.get(entity))
  expect(read()).toMatchObject([
    { position: near({ x: 2.5, y: 1, z: 2 }), light: near({ range: 4, aimY: -1 }) },
    { position: near({ x: 4, y: 0, z: 4 }), water: near({ width: 2, length: 2 }) },
    { position: near({ x: 2, y: 2, z: 2 }), shelter: near({ width: 1.2, length: 1.2 }) },
    { position: near({ x: 2, y: 0, z: 1.8 }), capsule: near({ height: 1.8, radius: 0.2 }) },
  ])
  wet.world.setWeather({ rainMmPerHour: 10 })
  Object.assign(hero, { x: 300, y: 450 })
  things[0].set({ lumens: 5, x: 0 })
  things[1].remove()
  things[1].remove()
  wet.draw()
  expect(wet.world.get(things[0].entity)).toMatchObject({ position: near({ x: 6, y: 1, z: 4 }), light: { lumens: 5 } })
  expect([wet.world.rainAt(6, 1.8, 4), wet.world.rainAt(2, 1.8, 2)]).toEqual([0, 10])
  expect(wet.world.has(things[1].entity)).toBe(false)
})

test("a puddle's outline and a shelter's line are given in pixels, as they show", () => {
  const { wet } = open()
  const corner = [
    [0, 0],
    [100, 0],
    [0, 25],
  ]
  const gable = [
    [-100, 0],
    [0, -50],
    [100, 0],
  ]
  const puddle = wet.puddle({ x: 200, y: 450, outline: corner })
  const roof = wet.shelter({ x: 500, y: 300, line: gable })
  expect(wet.world.get(puddle.entity).water.outline.flat()).toEqual([0, 0, 2, 0, 0, 2])
  expect(wet.world.get(roof.entity).shelter.line.flat()).toEqual([-2, 0, 0, 1, 2, 0])
  expect(wet.world.get(roof.entity).shelter.length).toBe(4)
  expect(() => wet.puddle({ outline: [1, 2, 3] })).toThrow(/puddle.outline/)
  expect(() => roof.set({ line: [[0, 0]] })).toThrow(/shelter.line: this needs at least 2/)
})

test('a far layer states its depth, and is mirrored about its own foot', () => {
  const { wet } = open()
  const { entity } = wet.layer(box('#fff', 4, 4), { z: -40, baseY: 390, substance: 'brick' })
  wet.draw()
  const { position, sprite, wettable } = wet.world.get(entity)
  expect([position.z, wettable.substance]).toEqual([-40, 'brick'])
  expect(wet.toPixel(0, sprite.mirrorY, -40).y).toBeCloseTo(390)
})

test("a world of the game's own is handed back without what was added to it", () => {
  const world = createWorld()
  const lamp = world.spawn({ light: {} })
  const { wet } = open({ world })
  wet.layer(box('#fff', 4, 4))
  wet.light({})
  wet.dispose()
  expect([world.query('light'), world.query('sprite')]).toEqual([[lamp], []])
})

test('an image that is loading, or too large, is reported once by name, and the frame goes on', async () => {
  const { wet, shoot } = open()
  wet.camera.x = 9000
  const [late, red] = [new Image(), box('#c00', 20, 20)]
  wet.layer(late, { name: 'late', static: true, unlit: true })
  wet.layer(box('#fff', 32_767, 1), { name: 'huge' })
  wet.layer(red, { unlit: true, static: true, area: { x: 9040, y: 0, width: 20, height: 20 } })
  shoot()
  expect(shoot().at(50, 10)[0]).toBeGreaterThan(150)
  expect(warnings()).toEqual([expect.stringMatching(/"late".*not loaded/), expect.stringMatching(/"huge".*larger/)])

  late.src = red.toDataURL()
  await late.decode()
  wet.camera.x = 0
  expect(shoot().middleOf((red, green) => red > 130 && green < red / 2)).toEqual([10, 10])
})

test('bad input is refused by name, and adds nothing', () => {
  const { wet } = open()
  const source = box('#fff', 4, 4)
  wet.layer(source, { name: 'wall' })
  const before = wet.world.hash()
  for (const [call, message] of [
    [() => open({ pixelsPerMeter: undefined }), /pixelsPerMeter: undefined/],
    [() => open({ groundy: 3 }), /Did you mean "groundY"/],
    [() => open({ world: createWorld(), seed: 1 }), /seed: is for a new world/],
    [() => attach(null, {}), /not a 2D context/],
    [() => wet.layer('wall.png'), /"wall.png" is not a canvas/],
    [() => wet.layer(source, { name: 'wall' }), /already a layer "wall"/],
    [() => wet.layer(source, { baseY: NaN }), /layer.baseY: NaN/],
    [() => wet.layer(source, { substance: 'brik' }), /Did you mean "brick"/],
    [() => wet.layer(source, { area: { x: 0, y: 0, width: 1, height: 1 } }), /Add static: true/],
    [() => wet.light({ lumen: 3 }), /Did you mean "lumens"/],
    [() => wet.light({ follow: 'hero' }), /light.follow/],
    [() => wet.puddle({ width: -3 }), /puddle.width: -3 .* px/],
    [() => wet.toWorld(1, '2'), /toWorld: "2"/],
  ])
    expect(call).toThrow(message)
  expect(wet.world.hash()).toBe(before)
})

test("a game's own setting can switch flashes off", () => {
  const [lit, dark] = ['limited', 'none'].map((flashes) => {
    const screen = box('#000', 100, 60).getContext('2d')
    const wet = attach(screen, { pixelsPerMeter: 50, groundY: 400, flashes })
    onTestFinished(wet.dispose)
    wet.world.setSky({ sunAltitudeDeg: -90, townLux: 0 })
    wet.world.strike({ z: -500, reachesGround: false })
    wet.world.step()
    wet.draw()
    return screen.getImageData(50, 30, 1, 1).data[1]
  })
  expect(lit).toBeGreaterThan(dark + 30)
})
