// No browser here can be interrupted, so a real context is given the states that iOS goes through.
import { expect, onTestFinished, test } from 'vitest'
import { createWorld } from 'wetlight'
import { createSound } from 'wetlight/audio'

function soundOnIos(state) {
  const context = new AudioContext()
  function become(next) {
    state = next
    context.dispatchEvent(new Event('statechange'))
  }
  Object.defineProperty(context, 'state', { get: () => state })
  context.resume = async () => become('running')
  const sound = createSound(createWorld({ maxDrops: 0 }), { context })
  onTestFinished(() => (sound.dispose(), context.close()))
  /** Goes through some states, and returns the one that a touch leaves. */
  function touchAfter(...states) {
    states.forEach(become)
    dispatchEvent(new Event('touchend'))
    return state
  }
  return { sound, touchAfter }
}

test.each(['suspended', 'running'])(
  'a context that began %s comes back at a touch after each interruption',
  (state) => {
    const { touchAfter } = soundOnIos(state)
    expect(touchAfter()).toBe('running')
    expect(touchAfter('interrupted')).toBe('running')
    expect(touchAfter('interrupted', 'suspended')).toBe('running')
  },
)

test('what the game has suspended stays so, through an interruption too, and a disposed sound resumes nothing', () => {
  const { sound, touchAfter } = soundOnIos('running')
  expect(touchAfter('interrupted', 'running', 'suspended')).toBe('suspended')
  expect(touchAfter('interrupted', 'suspended')).toBe('suspended')
  sound.dispose()
  expect(touchAfter('running', 'interrupted')).toBe('interrupted')
})
