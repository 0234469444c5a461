import { List } from '../ecs/list'
import type { Bank } from '../physics/fog'
import { Part } from './parts'
import { Parts } from './stage'

export class StageBank extends Part implements Bank {
  extinction = 0
  x = 0
  edgeX = 0
  edgeY = 0
  edgeZ = 0
  edgeAt = 0
  top = 0
  softness = 1
}

export class Banks extends Parts<StageBank> {
  /** Oldest first. */
  readonly list = new List<StageBank>()

  constructor() {
    super(StageBank)
  }
}
