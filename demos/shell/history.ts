import type { World } from 'wetlight'
import { ReplayHistory as WorldHistory } from '../../src/inspect/history'
import { savePageState } from './rewindable'

export type { History } from '../../src/inspect/history'

/** The past of a demo's world, and of what its page remembers beside that. */
export class ReplayHistory extends WorldHistory {
  constructor(world: World, keptSeconds: number) {
    super(world, keptSeconds, savePageState)
  }
}
