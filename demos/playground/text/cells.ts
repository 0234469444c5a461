// Paints cells into a map's text, in whichever of the three forms that has.
import type { ChangeSpec } from '@codemirror/state'
import type { Node } from 'jsonc-parser'
import { EMPTY, eachPackedRun, packRun } from '../../../src/components/tile-cells'
import { fail, quote } from '../../../src/errors'
import { type Edit, childOf } from './edit'
import { entityNode } from './entities'

/** Places in a map, counted row by row, and the kind that they get. */
export interface Stroke {
  cells: Set<number>
  columns: number
  kind: string
}

function inRows(edit: Edit, rows: Node[], { cells, columns, kind }: Stroke): ChangeSpec {
  if (kind.length > 1) fail('bad-value', 'rows', `rows hold one character a cell, and ${quote(kind)} has more.`)
  return rows.map((row, i) => {
    const paint = (letter: string, column: number): string =>
      !cells.has(i * columns + column) ? letter : kind === EMPTY ? '.' : kind
    const painted = (row.value as string).split('').map(paint).join('')
    return painted === row.value ? [] : edit.replacing(row, painted)
  })
}

function inList(edit: Edit, list: Node[], { cells, kind }: Stroke): ChangeSpec {
  if (!/^\d+$/.test(kind)) fail('bad-value', 'cells', `a list holds numbers, and ${quote(kind)} is none.`)
  return [...cells].map((at) => edit.replacing(list[at], Number(kind)))
}

function repacked(packed: string, { cells, kind }: Stroke): string {
  const ahead = [...cells].sort((a, b) => b - a)
  const runs: [name: string, count: number][] = []
  function add(name: string, count: number): void {
    const last = runs.at(-1)
    if (last?.[0] === name) last[1] += count
    else if (count > 0) runs.push([name, count])
  }
  eachPackedRun(packed, (name, first, count) => {
    let at = first
    while ((ahead.at(-1) ?? Infinity) < first + count) {
      const painted = ahead.pop() as number
      add(name, painted - at)
      add(kind, 1)
      at = painted + 1
    }
    add(name, first + count - at)
  })
  return runs.map((run) => packRun(...run)).join(' ')
}

export function paintCells(edit: Edit, handle: number, stroke: Stroke): void {
  const tiles = childOf(entityNode(edit, handle), 'tiles')
  const [rows, cells] = [childOf(tiles, 'rows'), childOf(tiles, 'cells')]
  if (rows?.children) edit.apply(inRows(edit, rows.children, stroke))
  else if (cells?.children) edit.apply(inList(edit, cells.children, stroke))
  else if (cells) edit.apply(edit.replacing(cells, repacked(cells.value, stroke)))
  else fail('bad-call', 'tiles', 'this map gets its cells from the timeline. Paint them there.')
}
