// Windows, doors and shop fronts. Each is drawn from the origin at its own bottom left.
import type { DoorPlan, HousePlan, ShopPlan, WindowPlan } from './house-plan'
import { lettering } from './lettering'
import { runs } from './masonry'
import { SHOP_ROOMS, glass, livingRoom } from './rooms'
import { type Sheet, arch, ellipse, line, rect, shade } from './sheet'

/** A sunken panel with a raised field. */
function panel(sheet: Sheet, x: number, y: number, width: number, height: number, color: string, relief: number): void {
  sheet.box(x, y, width, height, { color: shade(color, 0.8), relief: relief - 0.018 })
  sheet.box(x + 0.035, y + 0.035, width - 0.07, height - 0.07, { color: shade(color, 1.04), relief: relief - 0.004 })
}

function shutter(sheet: Sheet, x: number, width: number, height: number, color: string): void {
  sheet.box(x, 0, width, height, { color, relief: 0.045 })
  for (let y = 0.07; y < height - 0.1; y += 0.06) {
    if (Math.abs(y - height / 2) > 0.05)
      sheet.box(x + 0.05, y, width - 0.1, 0.026, { color: shade(color, 0.62), relief: 0.025 })
  }
}

function flowerBox(sheet: Sheet, width: number): void {
  const { dice } = sheet
  sheet.box(0, -0.08, width, 0.17, { color: '#6e4630', relief: 0.16 })
  for (let i = 0; i < width * 150; i++) {
    const isBloom = i > width * 115
    const color = isBloom ? dice.pick(['#d8303c', '#e8607a', '#f0e4dc']) : shade('#47692f', dice.between(0.6, 1.25))
    const y = 0.12 + dice.between(-0.1, 0.14) * dice.between(0.3, 1.4)
    sheet.fill(ellipse(dice.between(-0.03, width + 0.03), y, isBloom ? 0.024 : 0.04, 0.022, dice.between(0, 3)), {
      color,
      relief: dice.between(0.16, 0.21),
    })
  }
}

export function drawWindow(sheet: Sheet, plan: WindowPlan, house: HousePlan): void {
  const { width, height } = plan
  const trim = { color: house.trim, relief: 0.035 }
  runs(sheet, -0.12, -0.08, width + 0.2, 0.9)
  if (house.wall === 'brick') {
    sheet.fill(
      line([-0.08, height], [width + 0.08, height], [width + 0.17, height + 0.24], [-0.17, height + 0.24]),
      trim,
    )
    sheet.fill(
      line(
        [width / 2 - 0.07, height],
        [width / 2 + 0.07, height],
        [width / 2 + 0.1, height + 0.29],
        [width / 2 - 0.1, height + 0.29],
      ),
      { color: shade(house.trim, 1.06), relief: 0.06 },
    )
  } else {
    sheet.box(-0.11, 0, width + 0.22, height + 0.12, trim)
    sheet.box(-0.17, height + 0.12, width + 0.34, 0.07, { color: house.trim, relief: 0.1 })
  }
  sheet.within(rect(0, 0, width, height), () => {
    livingRoom(sheet, plan)
    const frame = { color: '#d9d5c8', relief: -0.065 }
    sheet.stroke(rect(0, 0, width, height), 0.12, frame)
    sheet.stroke(line([width / 2, 0], [width / 2, height]), plan.shutters ? 0.06 : 0.028, frame)
    sheet.stroke(line([0, height / 2], [width, height / 2]), plan.shutters ? 0.028 : 0.055, frame)
    for (const share of [0.25, 0.75]) sheet.stroke(line([0, height * share], [width, height * share]), 0.02, frame)
  })
  if (plan.shutters)
    for (const x of [-width * 0.44 - 0.03, width + 0.03]) shutter(sheet, x, width * 0.44, height, plan.shutters)
  sheet.box(-0.14, -0.09, width + 0.28, 0.09, { color: house.trim, relief: 0.11 })
  if (plan.flowers) flowerBox(sheet, width)
}

export function drawDoor(sheet: Sheet, { width, height, color, lamp }: DoorPlan, house: HousePlan): void {
  const rise = width / 2
  sheet.fill(arch(-0.17, 0, width + 0.34, height + rise + 0.23, rise + 0.17), { color: house.trim, relief: 0.05 })
  sheet.fill(arch(-0.05, 0, width + 0.1, height + rise + 0.11, rise + 0.05), {
    color: shade(house.trim, 0.85),
    relief: -0.02,
  })
  sheet.at(0, height + 0.06, () =>
    sheet.within(arch(0, 0, width, rise, rise), () => {
      glass(sheet, width, rise, lamp)
      for (let i = 1; i < 5; i++) {
        const turn = (i * Math.PI) / 5
        sheet.stroke(line([rise, 0], [rise + Math.cos(turn), Math.sin(turn)]), 0.025, {
          color: '#d9d5c8',
          relief: -0.07,
        })
      }
      sheet.fill(ellipse(rise, 0, 0.11), { color: '#d9d5c8', relief: -0.07 })
    }),
  )
  sheet.box(0, 0, width, height, { color, relief: -0.08 })
  for (const x of [0.1, width / 2 + 0.04]) {
    for (const [y, tall] of [
      [0.16, 0.62],
      [1.02, height - 1.14],
    ])
      panel(sheet, x, y, width / 2 - 0.14, tall, color, -0.08)
  }
  const brass = { color: '#d0a850', relief: -0.05 }
  sheet.box(width / 2 - 0.13, 0.87, 0.26, 0.06, brass)
  sheet.fill(ellipse(width - 0.07, 1, 0.03), brass)
  sheet.stroke(ellipse(width / 2, 1.5, 0.04), 0.016, brass)
  sheet.box(-0.25, -0.2, width + 0.5, 0.2, { color: '#8e8a82', relief: 0.14 })
  sheet.box(-0.28, -0.04, width + 0.56, 0.04, { color: '#a39f96', relief: 0.18 })
}

const SHOP_RISER = 0.6
const SHOP_DOOR_WIDTH = 0.95

/** A display window on the left, a glazed door on the right, and a fascia over both. */
export function drawShop(sheet: Sheet, { width, height, color, sign, trade, lamp }: ShopPlan): void {
  const wood = (relief: number, tone = 1): { color: string; relief: number } => ({ color: shade(color, tone), relief })
  const paneWidth = width - SHOP_DOOR_WIDTH - 0.18
  const paneHeight = height - SHOP_RISER
  sheet.box(-0.24, 0, width + 0.48, height + 0.62, wood(0.03))

  sheet.at(0, SHOP_RISER, () =>
    sheet.within(rect(0, 0, paneWidth, paneHeight), () => {
      glass(sheet, paneWidth, paneHeight, lamp)
      SHOP_ROOMS[trade](sheet, paneWidth, paneHeight)
      for (const share of [1 / 3, 2 / 3]) sheet.box(paneWidth * share - 0.022, 0, 0.044, paneHeight, wood(-0.02))
      sheet.box(0, paneHeight - 0.34, paneWidth, 0.04, wood(-0.02))
      for (let i = 1; i < 9; i++) sheet.box((paneWidth * i) / 9 - 0.012, paneHeight - 0.32, 0.024, 0.32, wood(-0.03))
    }),
  )
  for (let i = 0; i < 3; i++)
    panel(sheet, (paneWidth * i) / 3 + 0.05, 0.12, paneWidth / 3 - 0.1, SHOP_RISER - 0.26, color, 0.03)
  sheet.box(-0.04, SHOP_RISER - 0.06, paneWidth + 0.08, 0.06, wood(0.09, 1.15))

  sheet.at(width - SHOP_DOOR_WIDTH, 0, () => {
    sheet.box(0, 0, SHOP_DOOR_WIDTH, height, wood(-0.07, 0.9))
    panel(sheet, 0.13, 0.16, SHOP_DOOR_WIDTH - 0.26, 0.55, color, -0.07)
    sheet.at(0.13, 0.86, () => glass(sheet, SHOP_DOOR_WIDTH - 0.26, 1.08, lamp))
    sheet.at(0.05, 2.12, () => glass(sheet, SHOP_DOOR_WIDTH - 0.1, height - 2.17, lamp))
    sheet.box(0.26, 1.36, 0.43, 0.17, { color: '#e2dccb', glow: '#3a2412' })
    sheet.stroke(lettering('OPEN', 0.475, 1.4, 0.09), 0.016, { color: '#7a2a20', glow: '#e8b070' })
    sheet.box(0.05, 0.9, 0.03, 0.32, { color: '#d0a850', relief: -0.03 })
  })

  for (const x of [-0.26, width + 0.04]) {
    sheet.box(x, 0, 0.22, height + 0.6, wood(0.08, 1.08))
    panel(sheet, x + 0.045, 0.5, 0.13, height - 0.65, color, 0.08)
    for (const [y, tall] of [
      [0, 0.34],
      [height, 0.1],
    ])
      sheet.box(x - 0.025, y, 0.27, tall, wood(0.11, 1.12))
  }
  sheet.box(0, height + 0.1, width, 0.42, wood(0.02, 0.72))
  sheet.stroke(lettering(sign, width / 2, height + 0.19, 0.24, 12), 0.036, { color: '#e2bf6c', relief: 0.035 })
  sheet.box(-0.32, height + 0.56, width + 0.64, 0.07, wood(0.12, 1.1))
  sheet.box(-0.36, height + 0.63, width + 0.72, 0.05, wood(0.17, 0.8))
}
