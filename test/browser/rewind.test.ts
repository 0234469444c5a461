import { expect, test } from 'vitest'
import { createWorld, loadScenario, restoreWorld } from 'wetlight'
import { BUSY } from '../support/commands'
import { shoot, studio } from './studio'

test('a renderer whose world is overwritten draws what a new renderer of that state does', () => {
  const other = loadScenario({ ...BUSY, sky: { sunAltitudeDeg: -6 }, ground: { ground: { color: '#a53' } } })
  other.step(90)
  const world = createWorld()
  const view = studio(world, { width: 120, height: 80 })
  const before = view.shoot()
  restoreWorld(other.snapshot(), { into: world })
  const after = view.shoot()
  expect(after.differingBytes(shoot(restoreWorld(other.snapshot()), { width: 120, height: 80 }))).toBe(0)
  expect(after.differingBytes(before, 8)).toBeGreaterThan(120 * 80)
})
