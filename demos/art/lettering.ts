// Capitals as single strokes, so that signs need no font and can be bent from neon tube.

/** Each is 6 wide and 10 tall, y up. */
const LETTERS: Record<string, string> = {
  A: 'M0 0L3 10L6 0M1 3H5',
  B: 'M0 0V10H3C6.3 10 6.3 5.4 3 5.4H0M3 5.4C7 5.4 7 0 3 0H0',
  C: 'M6 8.6C4 11.4 -0.3 10.2 -0.3 5C-0.3 -0.2 4 -1.4 6 1.4',
  D: 'M0 0V10H2C7.4 10 7.4 0 2 0Z',
  E: 'M5.5 0H0V10H5.5M0 5.3H4.5',
  F: 'M0 0V10H5.5M0 5.3H4.5',
  H: 'M0 0V10M6 0V10M0 5.2H6',
  K: 'M0 0V10M5.8 10L0 4M2.2 6.2L6 0',
  L: 'M0.5 10V0H5.8',
  N: 'M0 0V10L6 0V10',
  O: 'M3 0C-1.6 0 -1.6 10 3 10C7.6 10 7.6 0 3 0Z',
  P: 'M0 0V10H3C7 10 7 4.4 3 4.4H0',
  R: 'M0 0V10H3C6.8 10 6.8 4.8 3 4.8H0M3 4.8L6 0',
  S: 'M5.6 8.8C3 11.4 -0.6 9.6 0.5 6.8C1.3 4.8 6 5.4 5.9 2.5C5.8 -0.6 1.6 -0.6 0 1.4',
  T: 'M0 10H6M3 10V0',
  U: 'M0 10V3.2C0 -1 6 -1 6 3.2V10',
  Y: 'M0 10L3 4.6L6 10M3 4.6V0',
}

/** A word centred on x, standing on y. */
export function lettering(word: string, x: number, y: number, height: number, advance = 9.5): Path2D {
  const path = new Path2D()
  const scale = height / 10
  const left = x - (scale * (advance * (word.length - 1) + 6)) / 2
  for (const [i, letter] of [...word].entries()) {
    path.addPath(new Path2D(LETTERS[letter] ?? ''), { a: scale, d: scale, e: left + i * advance * scale, f: y })
  }
  return path
}
