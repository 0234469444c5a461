// A southern courtyard: an arcade, things in pots, and a floor with a tiled basin.
import { pantiles, plaster, runs } from './masonry'
import { countrySheet } from './meadow'
import { course, groundSheet, mottle } from './meadow-grounds'
import { BASIN, GROUNDS } from './meadow-pieces'
import { bough } from './meadow-trees'
import { type Sheet, arch, ellipse, line, rect, shade } from './sheet'
import { flowerPot } from './waterside'

const BAY = 3

function tileBand(sheet: Sheet, top: number): void {
  for (let x = 0; x < sheet.width; x += 0.15) {
    for (let y = 0.1; y < top; y += 0.15) {
      sheet.box(x + 0.004, y + 0.004, 0.142, 0.142, { color: '#e8e6da', relief: 0.02 })
      const star = line([x + 0.075, y + 0.008], [x + 0.142, y + 0.075], [x + 0.075, y + 0.142], [x + 0.008, y + 0.075])
      sheet.fill(star, { color: shade('#2c62a8', sheet.dice.between(0.8, 1.15)) })
      sheet.fill(ellipse(x + 0.075, y + 0.075, 0.02), { color: '#e8b840' })
    }
  }
}

function arcade(): Sheet {
  const sheet = countrySheet('arcade', 140)
  const { dice, width } = sheet
  const opening = (bay: number, rim: number): Path2D =>
    arch((bay + 0.5) * BAY - 1 - rim, -0.1, 2 + 2 * rim, 2.75 + rim, 1 + rim)
  sheet.within(rect(0, 0, width, 3.1), () => plaster(sheet, width, 3.1, '#e8c9a0'))
  runs(sheet, 0, 3.05, width, 0.7)
  tileBand(sheet, 0.8)
  sheet.box(0, 0.85, width, 0.05, { color: '#2c62a8', relief: 0.04 })
  for (let bay = 0; bay < width / BAY; bay++) {
    sheet.fill(opening(bay, 0.17), { color: '#f0e8d8', relief: 0.05 })
    for (let turn = 0; turn < 3.2; turn += Math.PI / 13) {
      const [x, y] = [(bay + 0.5) * BAY, 1.65]
      const joint = line([x, y], [x + 1.16 * Math.cos(turn), y + 1.16 * Math.sin(turn)])
      sheet.stroke(joint, 0.012, { color: '#b0a48c', relief: 0.04 })
    }
    sheet.fill(opening(bay, 0.04), { color: '#b8a488', relief: 0 })
    sheet.color.globalCompositeOperation = 'destination-out'
    sheet.color.fill(opening(bay, 0))
    sheet.color.globalCompositeOperation = 'source-over'
  }
  sheet.box(0, 3, width, 0.1, { color: '#f0e8d8', relief: 0.1 })
  sheet.at(0, 3.1, () => sheet.within(rect(0, 0, width, 0.24), () => pantiles(sheet, width, 0.3, '#bc6a40')))
  // Bougainvillea, heaviest over the piers.
  for (let i = 0; i < 260; i++) {
    const off = (dice.next() + dice.next() - 1) * 1.5
    const fall = dice.next() * Math.max(0.15, 1.3 - 2.4 * Math.abs(off))
    const color = i < 140 ? '#4c7434' : dice.pick(['#d8347c', '#e85494', '#b82870'])
    bough(sheet, (i % 3 ? BAY : 2 * BAY + 0.1) + off, 3.26 - fall, i < 140 ? 0.2 : 0.13, color, 0.055)
  }
  return sheet
}

function lemonTree(): Sheet {
  const sheet = countrySheet('lemonTree', 190, 0.07)
  const { dice } = sheet
  sheet.stroke(line([0.65, 0.4], [0.63, 0.9], [0.67, 1.4]), 0.045, { color: '#64503c' })
  flowerPot(sheet, 0.3)
  for (let y = 1.88; y > 1.1; y -= 0.022) {
    const girth = 0.44 * Math.sqrt(1 - ((y - 1.48) / 0.41) ** 2)
    bough(sheet, 0.65 + girth * dice.between(-1, 1), y, 0.17, '#4c7c34', 0.07)
  }
  for (let i = 0; i < 17; i++)
    sheet.fill(ellipse(dice.between(0.28, 1.02), dice.between(1.15, 1.8), 0.028, 0.036), { color: '#f4d030' })
  return sheet
}

function geraniums(): Sheet {
  const sheet = countrySheet('geraniums', 260, 0.05)
  const { dice } = sheet
  flowerPot(sheet, 0.2)
  for (let i = 0; i < 14; i++) bough(sheet, dice.between(0.17, 0.53), dice.between(0.33, 0.52), 0.11, '#548438', 0.05)
  for (let i = 0; i < 11; i++) bough(sheet, dice.between(0.12, 0.58), dice.between(0.45, 0.68), 0.05, '#e83028', 0.025)
  return sheet
}

export function drawCourtFloor(): Sheet {
  const sheet = groundSheet('court', 150, '#a08c74')
  const { dice } = sheet
  for (let y = 0; y < sheet.height; y += 0.4) course(sheet, y, 0.4, 40, ['#c48860', '#bc7c56', '#cc966c'], 0.001)
  mottle(sheet, 120, ['#5c3c28', '#e8d4b4'], 0.1)
  sheet.at(sheet.width / 2, sheet.height + GROUNDS.court.farZ - BASIN.z, () => {
    const [halfX, halfZ, coping] = [BASIN.width / 2, BASIN.length / 2, 0.32]
    sheet.box(-halfX - coping, -halfZ - coping, 2 * (halfX + coping), 2 * (halfZ + coping), {
      color: '#e4dcc8',
      relief: 0.012,
    })
    for (let at = -2.9; at < 3; at += 0.58) {
      sheet.box(at, -halfZ - coping, 0.012, 2 * (halfZ + coping), { color: '#9a907c' })
      if (Math.abs(at) < halfZ) sheet.box(-halfX - coping, at, 2 * (halfX + coping), 0.016, { color: '#9a907c' })
    }
    const bed = rect(-halfX, -halfZ, BASIN.width, BASIN.length)
    sheet.fill(bed, { color: '#b0ccd0', relief: 0.012 })
    sheet.within(bed, () => {
      for (let x = -halfX; x < halfX; x += 0.1) {
        for (let y = -halfZ; y < halfZ; y += 0.1) {
          const out = Math.hypot(x + 0.05, y + 0.05)
          const ray = 0.75 + 0.5 * Math.abs(Math.cos(4 * Math.atan2(y + 0.05, x + 0.05))) ** 3
          const edge = Math.min(halfX - Math.abs(x + 0.05), halfZ - Math.abs(y + 0.05))
          const isDark = Math.abs(out - 1.5) < 0.1 || (edge > 0.3 && edge < 0.5)
          const color = out < 0.35 ? '#f8c060' : out < ray ? '#d8dcd0' : isDark ? '#24549c' : '#58a8bc'
          sheet.box(x + 0.006, y + 0.006, 0.088, 0.088, { color: shade(color, dice.between(0.85, 1.12)) })
        }
      }
    })
  })
  return sheet
}

export function drawCourt(): Sheet[] {
  return [arcade(), lemonTree(), geraniums()]
}
