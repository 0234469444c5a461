import { type HousePlan, chimneyLeft } from './house-plan'
import { brick, grime, pantiles, plaster, slates, stone } from './masonry'
import { drawDoor, drawShop, drawWindow } from './openings'
import { Sheet, ellipse, line, rect, shade } from './sheet'

const PIXELS_PER_METER = 100
const WALLS = { brick, plaster, stone }
const IRON = '#2d3034'

/** Chimneys take this much of a house's height above its ridge. */
const CHIMNEY_RISE = 0.85

function drawChimney(sheet: Sheet, x: number, bottom: number, top: number): void {
  const height = top - bottom - 0.32
  sheet.at(x, bottom, () => {
    sheet.within(rect(0, 0, 0.72, height), () => brick(sheet, 0.72, height, '#83503c'))
    for (const potX of [0.1, 0.42]) {
      sheet.fill(
        line([potX, height], [potX + 0.2, height], [potX + 0.17, height + 0.28], [potX + 0.03, height + 0.28]),
        { color: '#a8623c', relief: 0.02 },
      )
      sheet.box(potX + 0.01, height + 0.24, 0.18, 0.04, { color: '#7c452a', relief: 0.04 })
    }
    sheet.box(-0.05, height - 0.1, 0.82, 0.1, { color: '#77726a', relief: 0.06 })
  })
}

function drawPitchedRoof(sheet: Sheet, house: HousePlan): void {
  const { width, eaves, height, roof, trim } = house
  const rise = height - CHIMNEY_RISE - eaves
  drawChimney(sheet, chimneyLeft(house), eaves, height)
  sheet.at(0, eaves, () => {
    sheet.within(line([0, 0], [width, 0], [width - 0.35, rise], [0.35, rise]), () =>
      roof === 'slate' ? slates(sheet, width, rise, '#565d68') : pantiles(sheet, width, rise, '#9c5236'),
    )
    sheet.stroke(line([0.38, rise], [width - 0.38, rise]), 0.08, { color: '#4a4644', relief: 0.05 })
    sheet.box(0, -0.3, width, 0.08, { color: trim, relief: 0.05 })
    for (let x = 0.08; x < width; x += 0.24) sheet.box(x, -0.22, 0.11, 0.11, { color: trim, relief: 0.09 })
    sheet.box(0, -0.11, width, 0.08, { color: trim, relief: 0.14 })
    sheet.box(0, -0.04, width, 0.09, { color: IRON, relief: 0.2 })
  })
}

function gableOutline({ width, eaves, height }: HousePlan): Path2D {
  return line([0, eaves], [width / 2, height - 0.3], [width, eaves])
}

function drawGableTrim(sheet: Sheet, house: HousePlan): void {
  const { width, eaves, height, trim } = house
  const middle = eaves + (height - eaves) * 0.36
  sheet.stroke(gableOutline(house), 0.26, { color: trim, relief: 0.08 })
  sheet.at(0, 0.13, () => sheet.stroke(gableOutline(house), 0.1, { color: '#4d4038', relief: 0.16 }))
  sheet.box(0, eaves - 0.12, width, 0.1, { color: trim, relief: 0.07 })
  sheet.fill(ellipse(width / 2, middle, 0.36), { color: trim, relief: 0.05 })
  sheet.fill(ellipse(width / 2, middle, 0.27), { color: '#33404c', relief: -0.08, glow: '#5a3416' })
  for (const [dx, dy] of [
    [0.27, 0],
    [0, 0.27],
  ]) {
    sheet.stroke(line([width / 2 - dx, middle - dy], [width / 2 + dx, middle + dy]), 0.03, {
      color: trim,
      relief: -0.04,
    })
  }
}

function drawDrainpipe(sheet: Sheet, x: number, top: number): void {
  const pipe = line([x + 0.08, 0.1], [x, 0.25], [x, top - 0.3])
  for (const [width, relief] of [
    [0.09, 0.07],
    [0.06, 0.09],
    [0.03, 0.1],
  ])
    sheet.stroke(pipe, width, { color: IRON, relief })
  sheet.fill(line([x - 0.05, top - 0.42], [x + 0.05, top - 0.42], [x + 0.11, top - 0.2], [x - 0.11, top - 0.2]), {
    color: IRON,
    relief: 0.13,
  })
  for (let y = 0.9; y < top - 0.6; y += 1.5)
    sheet.box(x - 0.07, y, 0.14, 0.05, { color: shade(IRON, 1.3), relief: 0.12 })
}

function drawWall(sheet: Sheet, house: HousePlan): void {
  const { width, eaves, height, color, trim } = house
  const outline = rect(0, 0, width, eaves)
  if (house.roof === 'gable') outline.addPath(line([width, eaves - 0.01], [width / 2, height - 0.3], [0, eaves - 0.01]))
  sheet.within(outline, () => WALLS[house.wall](sheet, width, height, color))
  sheet.within(rect(0, 0, width, 0.48), () => sheet.at(0, -0.16, () => stone(sheet, width, 0.7, '#85817a')))
  sheet.box(0, 0.46, width, 0.05, { color: '#96918a', relief: 0.04 })
  if (eaves > 5) sheet.box(0, 3.16, width, 0.1, { color: trim, relief: 0.05 })
  grime(sheet, width, eaves)
}

export function drawHouse(house: HousePlan): Sheet {
  const sheet = new Sheet(house.name, house.width, house.height, PIXELS_PER_METER)
  drawWall(sheet, house)
  if (house.roof === 'gable') drawGableTrim(sheet, house)
  else drawPitchedRoof(sheet, house)
  for (const opening of house.openings) {
    sheet.at(opening.x - opening.width / 2, opening.y, () => {
      if (opening.kind === 'window') drawWindow(sheet, opening, house)
      else if (opening.kind === 'door') drawDoor(sheet, opening, house)
      else drawShop(sheet, opening)
    })
  }
  drawDrainpipe(sheet, 0.16, house.eaves)
  return sheet
}
