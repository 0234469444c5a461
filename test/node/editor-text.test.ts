import { strFromU8, zlibSync } from 'fflate'
import { expect, test } from 'vitest'
import { loadScenario, toScenario } from 'wetlight'
import { fragmentOf, readFragment } from '../../demos/playground/link'
import { paintCells } from '../../demos/playground/text/cells'
import { Edit } from '../../demos/playground/text/edit'
import {
  addEntity,
  addEntry,
  deleteEntities,
  duplicateEntities,
  patchEntities,
  setOpening,
} from '../../demos/playground/text/entities'
import { DEMOS } from '../support/pins'

function edited(text, work) {
  const edit = new Edit(text)
  work(edit)
  loadScenario(edit.text)
  return edit.text
}

const TEXT = `{
  "version": 1,
  "entities": [
    // a post
    { "name": "post", "position": { "x": 1 /* m */ } }, // left
    { "parent": "post", "light": {} },
    { "sprite": {} },
    { "parent": 4, "light": {} } // last
  ],
  "timeline": [
    { "at": 1, "set": 3, "to": { "light": { "dimmer": 0 } } },
    { "at": 2, "move": 4, "to": { "x": 2 } }
  ]
}`

test('a move changes its numbers and nothing else', () => {
  const patches = new Map([
    [2, { position: { x: 3, y: 2 } }],
    [4, { position: { z: 1 } }],
  ])
  expect(edited(TEXT, (edit) => patchEntities(edit, patches))).toBe(
    TEXT.replace('"x": 1 /*', '"x": 3, "y": 2 /*').replace('"sprite": {}', '"sprite": {}, "position": { "z": 1 }'),
  )
})

test('a new entity gets a line and a name of its own, after the comment of the last', () => {
  expect(edited(TEXT, (edit) => expect(addEntity(edit, { name: 'post', fog: {} })).toBe(6))).toBe(
    TEXT.replace('} // last', '}, // last\n    { "name": "post 2", "fog": {} }'),
  )
})

test.each([
  '{"version":1}',
  '{ "version": 1, }',
  '{\n  "version": 1 // one\n}',
  '{ "version": 1, "entities": [ /* none */ ] }',
])('lists are begun where there are none: %j', (text) => {
  const result = edited(text, (edit) => {
    addEntity(edit, { name: 'a' })
    addEntry(edit, { at: 1, despawn: 'a' })
  })
  expect(toScenario(loadScenario(result))).toMatchObject({ entities: [{ name: 'a' }], timeline: [{ despawn: 'a' }] })
  expect(result.match(/one/g)).toEqual(text.match(/one/g))
})

test('a deletion takes children and entries along, leaves comments, and counts handles anew', () => {
  expect(edited(TEXT, (edit) => deleteEntities(edit, [2]))).toBe(`{
  "version": 1,
  "entities": [
    // a post
    // left
    { "sprite": {} },
    { "parent": 2, "light": {} } // last
  ],
  "timeline": [
    { "at": 2, "move": 2, "to": { "x": 2 } }
  ]
}`)
})

test('strict JSON stays strict, whichever entity of the example is deleted or copied', () => {
  const scenario = toScenario(loadScenario(DEMOS['demos/playground/scenario.jsonc']))
  const count = (text) => JSON.parse(text).entities.length
  for (const text of [JSON.stringify(scenario), JSON.stringify(scenario, null, 2)]) {
    for (const [i, { name }] of scenario.entities.entries()) {
      const family = 1 + scenario.entities.filter(({ parent }) => name && parent === name).length
      expect(count(edited(text, (edit) => deleteEntities(edit, [i + 2])))).toBe(count(text) - family)
      expect(count(edited(text, (edit) => duplicateEntities(edit, new Map([[i + 2, {}]]))))).toBe(count(text) + family)
    }
  }
})

test('a copy has copies of its children, and its comments', () => {
  const patches = new Map([2, 4].map((handle) => [handle, { position: { x: 5 } }]))
  const text = edited(TEXT, (edit) => expect(duplicateEntities(edit, patches)).toEqual([6, 8]))
  expect(text).toContain('{ "name": "post 2", "position": { "x": 5 /* m */ } }')
  expect(
    toScenario(loadScenario(text))
      .entities.slice(4)
      .map(({ parent }) => parent),
  ).toEqual([undefined, 'post 2', undefined, 8])
})

test("a knob keeps the rest of a preset, and the sun's angle takes the place of a date", () => {
  const text = edited('{ "version": 1, "weather": "Rain", "sky": { "utc": "2024-06-20T12:00:00Z" } }', (edit) => {
    setOpening(edit, 'weather', { windX: -3 })
    setOpening(edit, 'sky', { sunAltitudeDeg: 5 })
  })
  const { weather, sky } = loadScenario(text)
  expect([weather.rainMmPerHour, weather.windX, sky.sunAltitudeDeg]).toEqual([6, -3, 5])
})

test.each([
  ['"rows": ["...", "111"]', '"rows": [".22", "211"]'],
  ['"columns": 3, "cells": [0, 0, 0, /* floor */ 1, 1, 1]', '"columns": 3, "cells": [0, 2, 2, /* floor */ 2, 1, 1]'],
  ['"columns": 3, "cells": "0*3 1*3"', '"columns": 3, "cells": "0 2*3 1*2"'],
])('cells are painted in the form that they have: %s', (before, after) => {
  const mapOf = (cells) => `{ "version": 1, "entities": [{ "tiles": { "kinds": { "1": {}, "2": {} }, ${cells} } }] }`
  const stroke = { cells: new Set([3, 1, 2]), columns: 3, kind: '2' }
  expect(edited(mapOf(before), (edit) => paintCells(edit, 2, stroke))).toBe(mapOf(after))
})

test('a link gives back its scene, and one that unpacks past the limit is refused before its end', () => {
  const scene = {
    text: `${TEXT} // 雨`,
    drawing: { look: 'painted', pixelGrid: 16, ambient: '#2c3048' },
    seconds: 9,
    at: 1.5,
  }
  expect(readFragment(fragmentOf(scene))).toEqual(scene)
  // Its end is cut off, so to unpack all of it would be to find it damaged.
  const packed = zlibSync(new Uint8Array(48 * 1024 * 1024).fill(32), { level: 1 }).slice(0, -100)
  const fragment = `#scene=${encodeURIComponent(btoa(strFromU8(packed, true)))}`
  expect(() => readFragment(fragment)).toThrow(/more than 33554432 bytes/)
  expect(() => readFragment('#scene=!')).toThrow(/damaged/)
})
