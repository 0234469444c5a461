// Runs before each file. All the files share one page, which loads a helper only once, so hooks belong here.
import { afterAll, afterEach, beforeEach, vi } from 'vitest'
import { loseContextsOfFile } from './canvases'

beforeEach(() => void vi.spyOn(console, 'warn').mockImplementation(() => {}))
afterEach(() => void vi.restoreAllMocks())

afterAll(() => {
  vi.unstubAllGlobals()
  loseContextsOfFile()
  document.body.replaceChildren()
})
