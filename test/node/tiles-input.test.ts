// Maps and edits that are refused.
import { describe, expect, test } from 'vitest'
import { loadScenario } from 'wetlight'
import * as core from 'wetlight/core'
import { errorOf, expectRefused } from '../support/errors'
import { KINDS, levelOf, mapOf } from '../support/levels'

const ROWS = ['....', '..g.', '####']
const spawn = (tiles) => ({ spawn: { tiles: { kinds: KINDS, ...tiles } } })
const edit = (options) => ({ setTiles: 'level', ...options })
const change = (tiles) => ({ set: 'level', to: { tiles } })

const MISTAKES = {
  'ragged rows': [spawn({ rows: ['###', '###', '##'] }), /row 2 has 2 columns.*3/],
  'ragged cells': [spawn({ columns: 3, cells: [0, 0, 0, 0] }), /row 1 has 1 of its 3 columns/],
  'a row that is no text': [spawn({ rows: ['#', 5] }), /row 1 is 5/],
  'an unknown character': [spawn({ rows: ['###', '##?'] }), /row 1, column 2 is "\?"/],
  'one among many': [
    spawn({ rows: [...Array(200).fill('#\\=/. 0'.repeat(30)), `${'.'.repeat(209)}]`] }),
    /row 200, column 209 is "]"/,
  ],
  'an unknown number': [spawn({ columns: 2, cells: '0*5 77' }), /row 2, column 1 is "77"/],
  'a fraction for a cell': [spawn({ columns: 2, cells: [0, 1.5] }), /cells\[1\].*1\.5/],
  'a broken run': [spawn({ columns: 2, cells: '# #*x' }), /#\*x.* is not a run/],
  'no rows': [spawn({ rows: [] }), /not a list of rows/],
  'no columns': [spawn({ columns: 0, cells: [] }), /from 1 to 16000000/],
  'a size of 0': [spawn({ size: 0, rows: ['#'] }), /size.*from 0\.\d+/],
  'both forms': [spawn({ rows: ['#'], columns: 1, cells: [0] }), /not both/],
  'too many cells in rows': [spawn({ rows: Array(4001).fill('.'.repeat(4000)) }), /16004000 cells.*16000000/],
  'too many packed cells': [spawn({ columns: 1, cells: '0*9999999999' }), /9999999999 cells.*16000000/],
  'too many numbers': [spawn({ columns: 1, cells: Array(16_000_001) }), /16000000/],
  'a kind named "."': [spawn({ kinds: { '.': {} } }), /cannot name a kind/],
  'a kind of no substance': [spawn({ kinds: { '#': { substance: 'stome' } } }), /"stome".*stone/],
  'an edit past the right edge': [
    edit({ column: 3, rows: ['..'] }),
    /column 4 is outside the map, which has 4 columns/,
  ],
  'an edit past the last row': [edit({ row: 2, rows: ['.', '.'] }), /row 3 is outside the map, which has 3 rows/],
  'an edit before the first column': [edit({ column: -1, rows: ['.'] }), /column.*-1/],
  'an edit with no cells': [edit({ column: 1 }), /give either/],
  'an unknown character in an edit': [edit({ column: 2, row: 1, rows: ['..', '.?'] }), /row 2, column 3 is "\?"/],
  'an edit of what is no map': [{ setTiles: 'ground', rows: ['.'] }, /not a tile map/],
  'dropping a kind that is in use': [change({ kinds: { '#': {} } }), /row 1, column 2 is "g"/],
}

describe.each(Object.entries(MISTAKES))('%s', (_, [command, message]) => {
  test('is refused by its place or limit, between ticks and inside one, and changes nothing', () => {
    expectRefused(() => levelOf(ROWS), command, message)
  })

  test('is refused when a scenario is loaded', () => {
    const scenario = { version: 1, entities: [mapOf(ROWS)], timeline: [{ at: 100, ...command }] }
    expect(errorOf(() => loadScenario(scenario)).message).toMatch(message)
    if (command.spawn)
      expect(errorOf(() => loadScenario({ version: 1, entities: [command.spawn] })).message).toMatch(message)
  })
})

const STONE_ONLY = change({ kinds: { '#': {} } })

test.each([
  ['a kind may go once its last cell has', [edit({ column: 2, row: 1, rows: ['.'] }), STONE_ONLY], true],
  ['or once the cells are replaced', [edit({ rows: ['g'] }), change({ rows: ['#'] }), STONE_ONLY], true],
  ['but not if an edit has just used it', [change({ rows: ['#'] }), edit({ rows: ['g'] }), STONE_ONLY], false],
  [
    'though under another name',
    [change({ rows: ['#'] }), edit({ rows: ['g'] }), { set: 'level', to: { name: 'b' } }, { ...STONE_ONLY, set: 'b' }],
    false,
  ],
  ['a map that has grown takes a far edit', [change({ rows: ['########'] }), edit({ column: 7, rows: ['.'] })], true],
  ['one that has shrunk does not', [change({ rows: ['#'] }), edit({ column: 1, rows: ['.'] })], false],
  ['nor one that was taken away and given again', [change(null), change({}), edit({ rows: ['.'] })], false],
])('inside a tick as between ticks, %s', (_, commands, isTaken) => {
  const give = (world) => {
    for (const command of commands.slice(0, -1)) world.apply(command)
    if (isTaken) world.apply(commands.at(-1))
    else errorOf(() => world.apply(commands.at(-1)))
  }
  const [between, inside] = [levelOf(ROWS), levelOf(ROWS)]
  inside.on('tick', () => give(inside))
  for (const world of [between, inside]) world.step()
  give(between)
  const [map] = between.query('tiles')
  expect(inside.get(map)).toEqual(between.get(map))
})

test('wetlight/core asks for the feature by name, and without it still has floors', () => {
  const world = core.createWorld()
  expect(() => world.spawn(mapOf(ROWS))).toThrow(/needs the feature "tiles"/)
  expect(() => world.setTiles('ground', { rows: ['.'] })).toThrow(/needs the feature "tiles"/)
  expect([world.floorAt(0, 1, 0).y, world.solidAt(0, -1, 0)]).toEqual([0, true])
})
