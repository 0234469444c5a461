// The part of a world's surface that gives commands.
import type { CommandDesk } from '../commands/desk'
import { CLAIMING, SMOOTHING, TIMING } from '../commands/verbs'
import { checkKeys, checkPatch, checked } from '../ecs/check'
import type { Component } from '../ecs/fields'
import type { Kit } from '../state/kit'
import type { Commanding } from './types'

export function createCommanding(desk: Pick<CommandDesk, 'submit' | 'move'>, { verbs }: Kit): Commanding {
  const give = (command: object, known: Component, options: unknown = {}): void =>
    void desk.submit({ ...command, ...checked((faults) => checkPatch(known, options, '', faults)) })
  const timed = (command: object, timing: unknown): void => give(command, TIMING, timing)
  function giveBeside(verb: string, value: unknown, options: object): void {
    // Without the feature, it is for the desk to say so.
    const keys = Object.keys(verbs[verb]?.options ?? options)
    desk.submit({ [verb]: value, ...checked((faults) => checkKeys(options, keys, '', faults)) })
  }
  return {
    spawn: (description) => desk.submit({ spawn: description }) as number,
    set: (entity, patch, timing) => timed({ set: entity, to: patch }, timing),
    move(entity, x, y, z, options) {
      if (options === undefined) desk.move(entity, x, y, z)
      else give({ move: entity, to: { x: x ?? NaN, y: y ?? NaN, z: z ?? NaN } }, SMOOTHING, options)
    },
    despawn: (entity) => void desk.submit({ despawn: entity }),
    setWeather: (weather, timing) => timed({ weather }, timing),
    setSky: (sky, timing) => timed({ sky }, timing),
    setCamera: (camera, timing) => timed({ camera }, timing),
    setPace: (pace, timing) => timed({ pace }, timing),
    strike: (strike = {}) => void desk.submit({ strike }),
    defineEffect: (name, recipe) => void desk.submit({ defineEffect: name, recipe }),
    playEffect: (name, options = {}) => giveBeside('playEffect', name, options),
    stopEffect: (id) => void desk.submit({ stopEffect: id }),
    setTiles: (setTiles, edit) => giveBeside('setTiles', setTiles, edit),
    pour: (pour) => void desk.submit({ pour }),
    disturb: (disturb) => void desk.submit({ disturb }),
    claim: (entity, options) => give({ claim: entity }, CLAIMING, options),
    release: (entity, options) => give({ release: entity }, CLAIMING, options),
    possess: (entity) => void desk.submit({ possess: entity }),
    apply: (command) => desk.submit(command),
  }
}
