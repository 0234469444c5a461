import { fail } from '../errors'
import { warn } from '../gpu/images'

/** If the targets of a picture this small are refused, their size is not the reason. */
const FEWEST_PIXELS = 160 * 90

/** What a renderer still asks of a GPU that has refused a target. It outlives the pipeline that was refused. */
export class Allowance {
  floats = true
  mostPixels = Infinity

  /** A target is mostly refused for want of memory, so a smaller picture is tried before a plainer one. */
  lower(pixels: number, hadFloats: boolean): void {
    if (pixels > FEWEST_PIXELS) {
      this.mostPixels = Math.floor(pixels / 4)
      return warn(`this GPU refused a framebuffer, so the picture is drawn at ${this.mostPixels} pixels at most.`)
    }
    if (!hadFloats) fail('gpu', '', 'This GPU refused even the smallest and plainest framebuffers.')
    this.floats = false
    this.mostPixels = Infinity
  }
}
