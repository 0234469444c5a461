/**
 * All projections as one. A point shows on the plane z = 0 at
 * (x - camera x, y - base - slope z) / (1 - z convergence), from the base. Has a twin in shaders/lib/frame.glsl.
 */
export class Projection {
  /** One over the eye's distance; 0 when oblique or from the side. */
  convergence = 0
  /** 0 from the side. */
  slope = 0
  /** The height of the ground that the eye stands on. */
  baseY = 0
  /** From above, the camera moves along z and the ground has no far edge. */
  isTop = false
  /** The camera's z from above, and otherwise 0. */
  baseZ = 0

  /** Metres at depth z for each metre of the frame. */
  spreadAt(z: number): number {
    return 1 - z * this.convergence
  }

  /** The height at depth z that shows at a height of the frame. */
  heightAt(frameY: number, z: number): number {
    return this.baseY + (frameY - this.baseY) * this.spreadAt(z) + z * this.slope
  }

  /** The height of the frame at which level ground shows at a depth. */
  frameYOfGround(z: number): number {
    return this.baseY - (z * this.slope) / this.spreadAt(z)
  }

  /** From the side, the ground is edge on and shows nowhere. */
  showsGroundAt(frameY: number): boolean {
    return this.isTop || (this.slope > 0 && frameY < this.baseY)
  }

  /** The depth of the ground that shows at a height of the frame below the horizon. */
  groundZAt(frameY: number): number {
    const below = this.baseY - frameY
    return below / (this.slope + below * this.convergence)
  }
}

/** What the camera sees. */
export class View {
  readonly projection = new Projection()

  /** Drops and droplets that the budget had no room for in the last tick. */
  particlesOverBudget = 0

  /** How the camera changed inside the last tick; see `Place.motion`. */
  readonly motion = { x: 0, y: 0, z: 0, height: 0 }
}
