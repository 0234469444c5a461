import { expect, test } from 'vitest'
import { createWorld, loadScenario, restoreWorld, toScenario, verifyReplay } from 'wetlight'
import { errorOf } from '../support/errors'

const CLEAN = `{
  "version": 1,
  "weather": "rain",
  "sky": { "utc": "2024-10-12T21:30:00Z" },
  "entities": [
    { "name": "café 灯 💡", "light": { "color": "#ffdd99" } },
    { "sprite": {}, "wettable": { "substance": "brick" } }
  ],
  "timeline": [
    { "at": 0.1, "set": "café 灯 💡", "to": { "light": { "dimmer": 0.5 } } },
    { "at": 5, "weather": "clear", "ease": "inOut" }
  ]
}`

function hashOf(source) {
  const world = loadScenario(source)
  world.step(12)
  return world.hash('all')
}

const utf16 = (text) => Buffer.from(text, 'utf16le')
const withTimeline = (change) => JSON.stringify({ ...JSON.parse(CLEAN), timeline: change(JSON.parse(CLEAN).timeline) })
const reverseKeys = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value

test.each(
  Object.entries({
    'a byte-order mark': `\ufeff${CLEAN}`,
    'a byte-order mark, as bytes': Buffer.from(`\ufeff${CLEAN}`),
    'UTF-16': utf16(`\ufeff${CLEAN}`),
    'UTF-16 with no mark': utf16(CLEAN),
    'big-endian UTF-16': utf16(`\ufeff${CLEAN}`).swap16(),
    CRLF: CLEAN.replaceAll('\n', '\r\n'),
    comments: `// A street\n${CLEAN.replace('"rain",', '"rain", /* steady */')} // the end`,
    'trailing commas': CLEAN.replace('} }\n  ]', '}, },\n  ]').replace(']\n}', '],\n}'),
    'a $schema key': CLEAN.replace('{', '{ "$schema": "./scenario.schema.json",'),
    'its timeline out of order': withTimeline((entries) => entries.reverse()),
    'its keys in another order': JSON.stringify(JSON.parse(CLEAN, reverseKeys)),
    capitals: CLEAN.replace('brick', 'Brick').replace('"rain"', '"RAIN"').replace('inOut', 'inout'),
    'a short colour': CLEAN.replace('#ffdd99', '#FD9'),
    'a date with an offset': CLEAN.replace('2024-10-12T21:30:00Z', '2024-10-13T03:00+05:30'),
    'a decomposed accent': CLEAN.replace('é', 'e\u0301'),
  }),
)('a file with %s gives the same world', (_, source) => {
  expect(source).not.toBe(CLEAN)
  expect(hashOf(source)).toBe(hashOf(CLEAN))
})

const FAULTY = `{
  "version": 1,
  "weather": { "humidity": 80, "windX": 2,5 },
  "sky": { "utc": "2024-10-12T21:30" },
  "entities": [
    { "name": "lamp", "light": { "range": 4, "range": 5 } },
    { "name": "lamp", "light": { "lumen": 5 } }
  ],
  "timeline": [{ "at": 1, "despawn": "lmap" }]
}`

test.each([
  ['LF', FAULTY],
  ['CRLF in UTF-16', utf16(`\ufeff${FAULTY.replaceAll('\n', '\r\n')}`)],
])('all that is ambiguous is listed at once, with line, column, path and mend (%s)', (_, source) => {
  const lines = FAULTY.split('\n')
  const fault = (line, at, path, mend) => ({
    line,
    column: lines[line - 1].lastIndexOf(at) + 1,
    path,
    message: expect.stringContaining(mend),
  })
  expect(errorOf(() => loadScenario(source)).faults).toMatchObject([
    fault(3, '"humidity"', 'weather.humidity', 'give 0.8'),
    fault(3, '2,5', 'weather.windX', 'Write 2.5'),
    fault(4, '"utc"', 'sky.utc', '"2024-10-12T21:30Z"'),
    fault(6, '"range"', 'entities[0].light.range', 'Keep one'),
    fault(7, '"name"', 'entities[1].name', 'already named "lamp". Give it another name'),
    fault(7, '"lumen"', 'entities[1].light.lumen', 'Did you mean "lumens"?'),
    fault(9, '"despawn"', 'timeline[0].despawn', 'Did you mean "lamp"?'),
  ])
})

test.each([
  ['', 1, 1, 'where a value should be'],
  ['{ "version": 1\n  "seed": "a" }', 2, 3, 'needs a comma'],
  ['{ “version”: 1 }', 1, 3, 'straight double quotes'],
  ['{ "images": { "a": "art\\house.png" } }', 1, 20, 'backslash'],
  ['{ "images": { "a": "art\\up.png" } }', 1, 20, 'backslash'],
  ['{ "seed": "a\tb" }', 1, 11, 'has a tab'],
  ['{ "pace": 1. }', 1, 11, 'such as 1, 0.5'],
  ['{ "version": 1 } /* the end', 1, 18, 'no closing */'],
  ['{ "version": 1 } }', 1, 18, 'one } too many'],
])('the broken text %j is refused at line %i, column %i', (text, line, column, words) => {
  const { faults } = errorOf(() => loadScenario(text))
  expect(faults).toMatchObject([{ code: 'bad-syntax', line, column, message: expect.stringContaining(words) }])
})

test('text in another encoding is refused, not misread', () => {
  expect(errorOf(() => loadScenario(Buffer.from('{ "version": 1, "seed": "café" }', 'latin1'))).message).toMatch(
    'Save it as UTF-8',
  )
})

test.each([
  ['size', () => ' '.repeat(33 * 1024 * 1024)],
  ['nesting', () => '['.repeat(1_000_000)],
  ['entities', () => `{ "version": 1, "entities": [${'{},'.repeat(250_001)}] }`],
  ['objects in all', () => `{ "version": 1, "entities": [${`[${'{},'.repeat(100_000)}],`.repeat(21)}] }`],
  ['entities, as an object', () => ({ version: 1, entities: new Array(4e9) })],
  ['timeline length', () => ({ version: 1, timeline: new Array(100_001) })],
  ['path length', () => ({ version: 1, timeline: [{ at: 0, move: 'a', path: new Array(10_001) }] })],
])('a scenario past the limit on %s is refused', (_, make) => {
  expect(errorOf(() => loadScenario(make())).code).toBe('too-large')
})

test('brackets in text and comments do not count, and a timeline is refused at its first extra entry', () => {
  const brackets = '['.repeat(40)
  expect(loadScenario(`/* ${brackets} */ { "version": 1, // ${brackets}\n "seed": "\\"${brackets}" }`).tick).toBe(0)
  const long = `{ "timeline": [\n${'0,\n'.repeat(100_001)}] }`
  expect(errorOf(() => loadScenario(long)).faults).toMatchObject([{ path: 'timeline', line: 100_002, column: 1 }])
})

test('repeats have limits too', () => {
  const timeline = [
    { at: 0, every: 1, times: 1e9, pace: 1 },
    { at: 0, every: 0.001, pace: 1 },
    { at: 0, times: 2, pace: 1 },
  ]
  const { faults } = errorOf(() => loadScenario({ version: 1, timeline }))
  expect(faults.map(({ path }) => path)).toEqual(['timeline[0].times', 'timeline[1].every', 'timeline[2].times'])
})

test('"__proto__" is refused as a field, is a name like any other, and pollutes nothing', () => {
  const poison = '"__proto__": { "polluted": 1 }'
  const text = `{ ${poison}, "version": 1, "entities": [{ ${poison}, "light": { ${poison} } }] }`
  for (const source of [text, JSON.parse(text)]) {
    expect(errorOf(() => loadScenario(source)).faults.map(({ code }) => code)).toEqual(Array(3).fill('unknown-field'))
  }
  const named = loadScenario(
    '{ "version": 1, "images": { "__proto__": "a.png" }, "entities": [{ "name": "__proto__" }] }',
  )
  const { images, entities } = toScenario(restoreWorld(named.snapshot()))
  expect([Object.entries(images), entities]).toEqual([[['__proto__', 'a.png']], [{ name: '__proto__' }]])
  expect({}.polluted).toBeUndefined()
})

test.each([
  ['0,050', 'Write 0.05.'],
  ['6,000', 'Write 6000 or 6.'],
  ['1,000,000', 'Write 1000000.'],
  ['12,500.5', 'Write 12500.5.'],
  ['1.000,5', 'Write 1000.5.'],
  ['"6,000"', 'Give 6000 or 6, with no quotes.'],
  ['"0.5"', 'Give 0.5, with no quotes.'],
  ['33.3', 'give 0.333.'],
  ['"80%"', 'give 0.8.'],
])('the mend for %s keeps its meaning, and the next fault is listed too', (written, mend) => {
  const { faults } = errorOf(() => loadScenario(`{ "version": 1, "weather": { "humidity": ${written}, "wind": 1 } }`))
  expect(faults).toMatchObject([{ message: expect.stringContaining(mend) }, { path: 'weather.wind' }])
})

test('two images whose names differ only in how an accent is stored are refused', () => {
  const images = { 'caf\u00e9': 'a.png', 'cafe\u0301': 'b.png' }
  expect(errorOf(() => loadScenario({ version: 1, images })).message).toMatch('given twice')
})

test('a file of another kind is named as such', () => {
  const world = createWorld()
  expect(() => loadScenario(world.snapshot())).toThrow('This is a snapshot, not a scenario.')
  expect(() => verifyReplay(world.snapshot())).toThrow('This is a snapshot, not a replay.')
  expect(() => loadScenario(JSON.stringify(world.record().stop()))).toThrow('This is a replay, not a scenario.')
})
