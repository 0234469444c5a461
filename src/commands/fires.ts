// What the fields of an emitter or a flame must be together, once a patch has been merged in.
import { ENTITY_COMPONENTS } from '../components'
import type { Data } from '../ecs/check'
import type { Handle } from '../ecs/entities'
import type { Component } from '../ecs/fields'
import { fail, joinPath, quote } from '../errors'
import { length3 } from '../math/scalar'
import type { Roster } from './roster'
import type { EntityPatch } from './types'

/** Three digits, as in 0.707, are near enough. */
const SLACK = 0.005

function merged(roster: Roster, handle: Handle, component: 'emitter' | 'flame', patch: Data, name: string): number {
  const { fields }: Component = ENTITY_COMPONENTS[component]
  return (patch[name] ?? roster.numberOf(handle, component, name) ?? fields[name].default) as number
}

function checkTimes(roster: Roster, handle: Handle, patch: Data, path: string): void {
  const [start, stop] = ['start', 'stop'].map((name) => merged(roster, handle, 'emitter', patch, name))
  if (stop === 0 || stop >= start) return
  const message = `it would stop at ${stop} s, before its start at ${start} s. Give a later \`stop\`, or 0 for never.`
  fail('conflict', joinPath(path, 'stop' in patch ? 'stop' : 'start'), message)
}

function checkFrame(roster: Roster, handle: Handle, patch: Data, path: string): void {
  const [normal, tangent] = ['normal', 'tangent'].map((axis) => {
    const vector = ['X', 'Y', 'Z'].map((part) => merged(roster, handle, 'flame', patch, axis + part))
    const length = length3(vector[0], vector[1], vector[2])
    if (Math.abs(length - 1) <= SLACK) return vector
    const message = `the ${axis} ${quote(vector)} has a length of ${length.toFixed(3)}. Give all three parts, of length 1.`
    return fail('conflict', joinPath(path, `${axis}X`), message)
  })
  if (Math.abs(normal[0] * tangent[0] + normal[1] * tangent[1] + normal[2] * tangent[2]) <= SLACK) return
  const message = `the tangent ${quote(tangent)} is not at a right angle to the normal ${quote(normal)}. Give both.`
  fail('conflict', joinPath(path, 'tangentX'), message)
}

export function checkFires(roster: Roster, handle: Handle, { emitter, flame }: EntityPatch, path: string): void {
  if (emitter) checkTimes(roster, handle, emitter, joinPath(path, 'emitter'))
  if (flame) checkFrame(roster, handle, flame, joinPath(path, 'flame'))
}
