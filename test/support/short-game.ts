// The game that test/fixtures/simulation-2/replay.json holds, as the release with that version recorded it.

export const SHORT_GAME = {
  version: 1,
  maxDrops: 20,
  weather: 'downpour',
  entities: [
    { name: 'hero', position: { x: -3 }, sprite: {}, wettable: { preset: 'character', waterMm: 0 } },
    { name: 'lamp', position: { y: 3 }, light: {} },
    { position: { y: 2.5 }, shelter: {} },
    { position: { x: 4 }, water: {} },
  ],
  timeline: [{ at: 1.5, camera: { height: 6 }, over: 1 }],
}

export function recordShortGame(world, lumens = 400) {
  world.on('tick', ({ tick }) => tick % 30 === 0 && world.move('hero', tick / 30 - 3, 0, 0))
  world.step(20)
  const recording = world.record()
  world.claim('hero', { smooth: true })
  world.step(50)
  world.set('lamp', { light: { lumens } })
  world.step(70)
  return recording.stop()
}
