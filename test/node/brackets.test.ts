// Each slip of one bracket in a scenario is reported on its own line.
import { expect, test } from 'vitest'
import { loadScenario } from 'wetlight'

const TEXT = `{
  "version": 1,
  // A comment with a stray }
  "weather": { "rainMmPerHour": 5 },
  "entities": [
    { "name": "a }", "position": { "x": 1 }, "light": { "lumens": 300 } },
    {
      "position": { "x": 2 },
      "block": { "outline": [[0, 0], [1, 0], [1, 1]] }
    },
    { "name": "hanging", "position": { "x": 3 },
      "sprite": { "width": 2,
                  "height": 3 } },
    { "sprite": { "width": 2 } }
  ],
  "timeline": [{ "at": 1, "weather": "rain" }]
}`

/** Those outside comments and strings, but the last. */
const closers = [...TEXT.matchAll(/\/\/.*|"[^"]*"|[}\]]/g)].filter(([found]) => found.length === 1).slice(0, -1)

function faultOf(text) {
  try {
    loadScenario(text)
  } catch (error) {
    return error.faults[0]
  }
}

test.each([
  ['left out', () => '', (closer) => `lacks a closing ${closer}`],
  ['doubled', (closer) => closer + closer, (closer) => `one ${closer} too many`],
  ['of the other kind', (closer) => (closer === '}' ? ']' : '}'), (closer) => `should be a ${closer}`],
])('a bracket that is %s', (_, slip, mend) => {
  expect(faultOf(TEXT)).toBeUndefined()
  expect(closers).toHaveLength(19)
  for (const { 0: closer, index } of closers) {
    const fault = faultOf(TEXT.slice(0, index) + slip(closer) + TEXT.slice(index + 1))
    const line = TEXT.slice(0, index).split('\n').length
    expect(fault, `at ${index}`).toMatchObject({
      code: 'bad-syntax',
      line,
      message: expect.stringContaining(mend(closer)),
    })
  }
})
