// What the fields of an emitter or a flame must be together, once a patch has been merged in.
import type { Data } from '../ecs/check'
import { type EntityRows, type Handle, rowOf } from '../ecs/entities'
import { columnOf } from '../ecs/table'
import { fail, joinPath, quote } from '../errors'
import { length3 } from '../math/scalar'
import type { State } from '../state/state'
import type { EntityPatch } from './types'

/** Three digits, as in 0.707, are near enough. */
const SLACK = 0.005

function merged(table: EntityRows, handle: Handle, patch: Data, name: string): number {
  const row = rowOf(table, handle)
  return (patch[name] ?? (row < 0 ? table.definition.fields[name].default : columnOf(table, name)[row])) as number
}

function checkTimes({ tables }: State, handle: Handle, patch: Data, path: string): void {
  const [start, stop] = ['start', 'stop'].map((name) => merged(tables.emitter, handle, patch, name))
  if (stop === 0 || stop >= start) return
  const message = `it would stop at ${stop} s, before its start at ${start} s. Give a later \`stop\`, or 0 for never.`
  fail('conflict', joinPath(path, 'stop' in patch ? 'stop' : 'start'), message)
}

function checkFrame({ tables }: State, handle: Handle, patch: Data, path: string): void {
  const [normal, tangent] = ['normal', 'tangent'].map((axis) => {
    const vector = ['X', 'Y', 'Z'].map((part) => merged(tables.flame, handle, patch, axis + part))
    const length = length3(vector[0], vector[1], vector[2])
    if (Math.abs(length - 1) <= SLACK) return vector
    const message = `the ${axis} ${quote(vector)} has a length of ${length.toFixed(3)}. Give all three parts, of length 1.`
    return fail('conflict', joinPath(path, `${axis}X`), message)
  })
  if (Math.abs(normal[0] * tangent[0] + normal[1] * tangent[1] + normal[2] * tangent[2]) <= SLACK) return
  const message = `the tangent ${quote(tangent)} is not at a right angle to the normal ${quote(normal)}. Give both.`
  fail('conflict', joinPath(path, 'tangentX'), message)
}

export function checkFires(state: State, handle: Handle, { emitter, flame }: EntityPatch, path: string): void {
  if (emitter) checkTimes(state, handle, emitter, joinPath(path, 'emitter'))
  if (flame) checkFrame(state, handle, flame, joinPath(path, 'flame'))
}
