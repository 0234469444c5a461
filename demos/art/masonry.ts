// What walls and roofs are made of. Each fills a rectangle from the origin; clip it to shape.
import { type Sheet, arch, ellipse, line, rect, shade } from './sheet'

export type Masonry = (sheet: Sheet, width: number, height: number, color: string) => void

/** Calls back for each block of a running bond. */
function courses(
  width: number,
  height: number,
  blockWidth: number,
  blockHeight: number,
  lay: (x: number, y: number) => void,
): void {
  for (let row = 0; row * blockHeight < height; row++) {
    for (let x = -(row % 2) * blockWidth * 0.5; x < width; x += blockWidth) lay(x, row * blockHeight)
  }
}

export const brick: Masonry = (sheet, width, height, color) => {
  const { dice } = sheet
  sheet.box(0, 0, width, height, { color: '#8b8378', relief: -0.008 })
  courses(width, height, 0.24, 0.085, (x, y) => {
    const tone = dice.chance(0.08) ? dice.between(0.55, 0.75) : dice.between(0.84, 1.16)
    sheet.box(x + 0.007, y + 0.007, 0.226, 0.071, { color: shade(color, tone), relief: dice.between(0, 0.005) })
  })
}

export const stone: Masonry = (sheet, width, height, color) => {
  const { dice } = sheet
  sheet.box(0, 0, width, height, { color: shade(color, 0.62), relief: -0.012 })
  courses(width, height, 0.7, 0.32, (x, y) => {
    sheet.box(x + 0.009, y + 0.009, 0.682, 0.302, {
      color: shade(color, dice.between(0.88, 1.08)),
      relief: dice.between(0, 0.01),
    })
  })
}

export const plaster: Masonry = (sheet, width, height, color) => {
  const { dice } = sheet
  sheet.box(0, 0, width, height, { color, relief: 0.01 })
  for (let i = 0; i < width * height * 45; i++) {
    const dab = ellipse(
      dice.between(0, width),
      dice.between(0, height),
      dice.between(0.03, 0.14),
      dice.between(0.015, 0.05),
      dice.next(),
    )
    sheet.fill(dab, { color: shade(color, dice.between(0.97, 1.03)), relief: dice.between(0.009, 0.012) })
  }
  for (let i = 0; i < width * 0.7; i++) crack(sheet, dice.between(0, width), dice.between(1, height), shade(color, 0.7))
}

export function crack(sheet: Sheet, x: number, y: number, color: string, steps = 9): void {
  const path = line([x, y])
  const driftX = sheet.dice.between(-0.09, 0.09)
  for (let i = 0; i < steps; i++)
    path.lineTo((x += driftX + sheet.dice.between(-0.06, 0.06)), (y -= sheet.dice.between(0, 0.1)))
  sheet.stroke(path, 0.009, { color, relief: -0.002 })
}

export const slates: Masonry = (sheet, width, height, color) => {
  const { dice } = sheet
  sheet.box(0, 0, width, height, { color: shade(color, 0.5), relief: -0.02 })
  courses(width, height, 0.23, 0.13, (x, y) => {
    const tone = shade(color, dice.between(0.8, 1.2))
    const sag = dice.between(0, 0.012)
    // Each slate leans back in steps, which turns its face to the sky.
    for (let step = 0; step < 4; step++)
      sheet.box(x + 0.006, y + sag + step * 0.03, 0.218, 0.032, { color: tone, relief: 0.03 - step * 0.014 })
  })
  sheet.lean(rect(0, 0, width, height), 0.7)
}

export const pantiles: Masonry = (sheet, width, height, color) => {
  const { dice } = sheet
  sheet.box(0, 0, width, height, { color: shade(color, 0.5), relief: -0.02 })
  for (let y = 0; y < height; y += 0.19) {
    for (let x = 0; x < width; x += 0.17) {
      sheet.fill(arch(x + 0.01, y, 0.15, 0.21, 0.02), { color: shade(color, dice.between(0.75, 1.2)), relief: 0 })
      sheet.box(x + 0.045, y, 0.08, 0.17, { relief: 0.018 })
    }
  }
  sheet.lean(rect(0, 0, width, height), 1)
}

/** Soot, damp at the foot, and the runs that years of rain leave. */
export function grime(sheet: Sheet, width: number, height: number): void {
  const { dice } = sheet
  for (let i = 0; i < width * height * 0.9; i++) {
    const color = dice.pick(['#1c1812', '#1c1812', '#27301f', '#e8e0d0'])
    sheet.blot(dice.between(0, width), dice.between(0, height), dice.between(0.4, 1.3), color, dice.between(0.04, 0.15))
  }
  runs(sheet, 0, height, width, 1.8)
  sheet.stain(rect(0, 0, width, 1.1), sheet.vertical(0, 1.1, '#14170f88', '#14170f22', '#14170f00'))
}

/** Dark runs down from a ledge. */
export function runs(sheet: Sheet, left: number, top: number, width: number, longest: number): void {
  const { dice } = sheet
  for (let i = 0; i < width * 9; i++) {
    const length = longest * dice.between(0.25, 1)
    const run = rect(left + dice.between(0, width), top - length, dice.between(0.02, 0.1), length)
    sheet.stain(run, sheet.vertical(top - length, top, '#16140f00', shade('#16140f', 1, dice.between(0.06, 0.22))))
  }
}
