// regl sets every uniform of a program in each draw, though a program keeps its values. These calls pass on only changes.

/** What regl gets in place of a location. */
interface Slot {
  readonly location: WebGLUniformLocation
  readonly values: Float32Array
}

/** By program, since renderers in one context share their programs. */
const slotsByProgram = new WeakMap<WebGLProgram, Map<string, Slot | null>>()

/** Stores the values, and returns whether they are new. A NaN always is. */
function changes({ values }: Slot, x: number, y: number, z: number, w: number): boolean {
  if (values[0] === Math.fround(x) && values[1] === y && values[2] === z && values[3] === w) return false
  values[0] = x
  values[1] = y
  values[2] = z
  values[3] = w
  return true
}

export function cachedUniformCalls(gl: WebGL2RenderingContext): object {
  function getUniformLocation(program: WebGLProgram, name: string): Slot | null {
    const slots = slotsByProgram.get(program) ?? new Map<string, Slot | null>()
    slotsByProgram.set(program, slots)
    const location = slots.has(name) ? undefined : gl.getUniformLocation(program, name)
    // A program starts with zeros.
    if (location !== undefined) slots.set(name, location && { location, values: new Float32Array(4) })
    return slots.get(name) ?? null
  }

  return {
    getUniformLocation,
    /** Some drivers list a uniform that they have optimised away, and give it no location. */
    getActiveUniform(program: WebGLProgram, index: number): WebGLActiveInfo | null {
      const uniform = gl.getActiveUniform(program, index)
      return uniform && getUniformLocation(program, uniform.name) && uniform
    },
    uniform1i: (slot: Slot, x: number) => changes(slot, x, 0, 0, 0) && gl.uniform1i(slot.location, x),
    uniform1f: (slot: Slot, x: number) => changes(slot, x, 0, 0, 0) && gl.uniform1f(slot.location, x),
    uniform2f: (slot: Slot, x: number, y: number) => changes(slot, x, y, 0, 0) && gl.uniform2f(slot.location, x, y),
    uniform3f: (slot: Slot, x: number, y: number, z: number) =>
      changes(slot, x, y, z, 0) && gl.uniform3f(slot.location, x, y, z),
    uniform4f: (slot: Slot, x: number, y: number, z: number, w: number) =>
      changes(slot, x, y, z, w) && gl.uniform4f(slot.location, x, y, z, w),
  }
}
