import { expect } from 'vitest'
import { WetlightError } from 'wetlight'

/** The `WetlightError` that an act throws. Any other outcome fails the test. */
export function errorOf(act) {
  try {
    act()
  } catch (error) {
    expect(error).toBeInstanceOf(WetlightError)
    return error
  }
  throw new Error('nothing was refused')
}

/** Expects one and the same refusal between ticks and inside one, after which the world is like its untouched twin. */
export function expectRefused(open, command, message) {
  const [world, untouched] = [open(), open()]
  const messages = [errorOf(() => world.apply(command)).message]
  world.on('tick', () => messages.push(errorOf(() => world.apply(command)).message))
  for (const each of [world, untouched]) each.step()
  expect(messages).toEqual([expect.stringMatching(message), messages[0]])
  expect(world.hash('all')).toBe(untouched.hash('all'))
}
