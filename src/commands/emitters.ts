import type { Handle } from '../ecs/entities'
import { fail, joinPath } from '../errors'
import { type Roster, mergedNumber } from './roster'
import type { EntityPatch } from './types'

export function checkTimes(roster: Roster, handle: Handle, { emitter: patch }: EntityPatch, at: string): void {
  if (!patch) return
  const path = joinPath(at, 'emitter')
  const [start, stop] = ['start', 'stop'].map((name) => mergedNumber(roster, handle, 'emitter', patch, name))
  if (stop === 0 || stop >= start) return
  const message = `it would stop at ${stop} s, before its start at ${start} s. Give a later \`stop\`, or 0 for never.`
  fail('conflict', joinPath(path, 'stop' in patch ? 'stop' : 'start'), message)
}
