// How the visitor's hands reach a demo's world: through its history, so that nothing that they do is lost.
import type { World } from 'wetlight'
import { adaptEyeAtOnce } from '../../src/inspect/eye'
import { loopOf } from '../../src/world/surface'
import { find } from './dom'
import type { History } from './history'
import type { Input, Inputs } from './inputs'
import type { Link } from './link'
import type { Hands } from './panel'

export function showLightAtOnce(world: World, history: History): void {
  adaptEyeAtOnce(world)
  history.keepState?.()
}

export function createHands(inputs: Inputs, link: Link, afterInput: () => void): Hands {
  function give(input: Input): void {
    link.follow(input, () => inputs.give(input))
    afterInput()
  }
  return {
    turn: (knob, value) => give({ tick: inputs.tick, knob, value }),
    press: (action) => give({ tick: inputs.tick, action }),
    isHeldAgainstTimeline: (knob) => inputs.isHeldAgainstTimeline(knob),
  }
}

/** A click that stirs a pond in the past makes that the present, or the next step would undo it. */
export function keepPointerChanges(world: World, history: History): void {
  const { desk } = loopOf(world)
  let taken = 0
  for (const type of ['pointerdown', 'pointermove']) {
    addEventListener(type, () => (taken = desk.taken), { capture: true })
    find('#stage').addEventListener(type, () => desk.taken !== taken && history.resume())
  }
}
