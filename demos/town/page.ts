// What the host demos' pages share: the switch, the notice and the still.
import { WetlightError } from 'wetlight'

/** With `?still` in the address, a page does not run, and offers `window.takeStill`. */
export const isStill = new URLSearchParams(location.search).has('still')

export const wetSwitch = document.getElementById('switch') as HTMLInputElement
wetSwitch.checked = !new URLSearchParams(location.search).has('off')

export function onSwitch(listener: (isOn: boolean) => void): void {
  wetSwitch.addEventListener('change', () => {
    wetSwitch.blur() // gives the arrow keys back to the game
    listener(wetSwitch.checked)
  })
  listener(wetSwitch.checked)
}

export function offerStill(draw: (ticks: number, width: number, height: number) => HTMLCanvasElement): void {
  let ticksDone = 0
  window.takeStill = (seconds, width, height): string => {
    const ticks = Math.max(0, Math.round(seconds * 60) - ticksDone)
    ticksDone += ticks
    return draw(ticks, width, height).toDataURL('image/png')
  }
}

/** Calls back in every frame with the seconds since the last, a quarter at most. */
export function everyFrame(update: (seconds: number) => void): void {
  let lastMs: number | undefined
  requestAnimationFrame(function frame(nowMs) {
    update(Math.min(0.25, (nowMs - (lastMs ?? nowMs)) / 1000))
    lastMs = nowMs
    requestAnimationFrame(frame)
  })
}

/** More than about 1440p costs time and shows little. */
export function pixelRatio(): number {
  return Math.min(devicePixelRatio, Math.sqrt((2560 * 1440) / (innerWidth * innerHeight)))
}

addEventListener('error', ({ error }) => {
  if (!(error instanceof WetlightError)) return
  Object.assign(document.getElementById('notice') as HTMLElement, { textContent: error.message, hidden: false })
})
