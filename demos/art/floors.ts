// Two more grounds, seen from above. Whatever crosses an edge is drawn at both, so they repeat without a seam.
import { FLOORS } from './scenery-sizes'
import { Sheet, ellipse, line, shade } from './sheet'

function repeated(sheet: Sheet, x: number, reach: number, draw: (x: number) => void): void {
  for (const at of [x - sheet.width, x, x + sheet.width]) if (at > -reach && at < sheet.width + reach) draw(at)
}

function mottle(sheet: Sheet, count: number, colors: string[], strongest: number): void {
  const { dice } = sheet
  for (let i = 0; i < count; i++) {
    const [y, radius, color] = [dice.between(0, sheet.height), dice.between(0.3, 1.4), dice.pick(colors)]
    const strength = strongest * dice.between(0.3, 1)
    repeated(sheet, dice.between(0, sheet.width), radius, (x) => sheet.blot(x, y, radius, color, strength))
  }
}

export function drawHeath(): Sheet {
  const sheet = new Sheet('heath', FLOORS.heath.width, FLOORS.heath.length, 80)
  const { dice, width, height } = sheet
  sheet.box(0, 0, width, height, { color: '#4c563a', relief: 0 })
  for (let i = 0; i < 26_000; i++) {
    const [y, lean, length] = [dice.between(0, height), dice.between(-0.06, 0.06), dice.between(0.1, 0.35)]
    const color = shade(dice.pick(['#5c6c40', '#46563a', '#77764a']), dice.between(0.7, 1.2))
    repeated(sheet, dice.between(0, width), 0.1, (x) =>
      sheet.stroke(line([x, y], [x + lean, y + length]), 0.02, { color }),
    )
  }
  for (let i = 0; i < 700; i++) {
    const pebble = ellipse(dice.between(0.1, width - 0.1), dice.between(0, height), dice.between(0.02, 0.07))
    sheet.fill(pebble, { color: shade('#85847a', dice.between(0.6, 1.1)), relief: 0.02 })
  }
  mottle(sheet, 320, ['#20281a', '#20281a', '#6a5c3c'], 0.4)
  return sheet
}

export function drawSetts(): Sheet {
  const sheet = new Sheet('setts', FLOORS.setts.width, FLOORS.setts.length, 130)
  const { dice, width, height } = sheet
  sheet.box(0, 0, width, height, { color: '#6c665a', relief: -0.006 })
  for (let y = 0; y < height; y += 0.3) {
    const [count, shift] = [dice.pick([22, 25, 28]), dice.next()]
    for (let i = 0; i < count; i++) {
      const color = shade(dice.pick(['#aaa292', '#a8a49a', '#b0a28c']), dice.between(0.88, 1.06))
      const relief = dice.between(0, 0.004)
      repeated(sheet, ((i + shift) * width) / count, 0.5, (x) => {
        const sett = new Path2D()
        sett.roundRect(x + 0.008, y + 0.012, width / count - 0.016, 0.276, 0.04)
        sheet.fill(sett, { color, relief })
      })
    }
  }
  mottle(sheet, 160, ['#282418', '#39402a', '#d0c8b8'], 0.16)
  return sheet
}
