/** The mean difference of two pictures, in levels of a byte. */
export function difference(a, b) {
  return a.reduce((sum, byte, i) => sum + Math.abs(byte - b[i]), 0) / (0.75 * a.length)
}
