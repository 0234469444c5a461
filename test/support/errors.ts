import { expect } from 'vitest'
import { WetlightError } from 'wetlight'

/** The `WetlightError` that an act throws. Any other outcome fails the test. */
export function errorOf(act) {
  try {
    act()
  } catch (error) {
    expect(error).toBeInstanceOf(WetlightError)
    return error
  }
  throw new Error('nothing was refused')
}
