// Paper lanterns for a feast night, and the cords that more of them hang from.
import { scenerySheet } from './scenery-sheet'
import { festoonHeight } from './scenery-sizes'
import { type Point, type Sheet, ellipse, line, rect } from './sheet'

function skyLantern(): Sheet {
  const sheet = scenerySheet('skyLantern', 130)
  const paper = new Path2D('M0.13 0.04L0.03 0.5C0.03 0.73 0.47 0.73 0.47 0.5L0.37 0.04Z')
  sheet.fill(paper, { color: '#e8c8a0', glow: sheet.radial(0.25, 0.1, 0.62, '#ffe6a8', '#f89434', '#9c3410') })
  for (const side of [-1, 1])
    sheet.stroke(line([0.25 + side * 0.05, 0.05], [0.25 + side * 0.1, 0.5], [0.25, 0.67]), 0.01, { glow: '#70280855' })
  sheet.fill(ellipse(0.25, 0.045, 0.12, 0.03), { color: '#f0e0c0', glow: '#fff4d0' })
  return sheet
}

function floatingLantern(): Sheet {
  const sheet = scenerySheet('floatingLantern', 260)
  const paper = rect(0.045, 0.03, 0.17, 0.21)
  sheet.fill(paper, { color: '#e8d8b8', glow: sheet.radial(0.13, 0.09, 0.19, '#fff0c0', '#ffa848', '#b84c18') })
  sheet.stroke(paper, 0.01, { color: '#4a2c18', glow: '#50200a' })
  sheet.box(0.165, 0.03, 0.007, 0.21, { glow: '#70300e' })
  sheet.box(0.01, 0, 0.24, 0.03, { color: '#3c2818' })
  return sheet
}

function festoon(): Sheet {
  const sheet = scenerySheet('festoon', 90)
  const cord = Array.from({ length: 31 }, (_, i): Point => [(sheet.width * i) / 30, festoonHeight(i / 30)])
  sheet.stroke(line(...cord), 0.018, { color: '#1c1a1a' })
  return sheet
}

export function drawLanterns(): Sheet[] {
  return [skyLantern(), floatingLantern(), festoon()]
}
