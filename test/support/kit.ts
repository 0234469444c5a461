import { assemble } from '../../src/features/assemble'
import { FEATURES } from '../../src/world'

/** All that a world of the entry `wetlight` is made of. */
export const kit = assemble(FEATURES)
