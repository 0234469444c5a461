// The slider between a frame of the platformer without wetlight and with it.
import { find, make } from '../shell/dom'
import { COMPARED } from './catalog'
import { pictureOf } from './pictures'

function followSlider(frames: HTMLElement, slider: HTMLInputElement): void {
  const show = (): void => frames.style.setProperty('--divide', `${slider.value}%`)
  // A range follows a finger only from its thumb on iOS, so the pointer is followed here, and the range has the keys.
  function moveTo({ clientX }: PointerEvent): void {
    const { left, width } = frames.getBoundingClientRect()
    slider.valueAsNumber = (100 * (clientX - left)) / width
    show()
  }
  slider.oninput = show
  frames.onpointerdown = (event): void => {
    frames.setPointerCapture(event.pointerId)
    if (event.pointerType === 'mouse') moveTo(event) // a finger may be about to scroll
  }
  frames.onpointermove = (event): void => {
    if (frames.hasPointerCapture(event.pointerId)) moveTo(event)
  }
  frames.onpointerup = moveTo
  show()
}

function offerWeathers(after: HTMLImageElement): void {
  const names = Object.keys(COMPARED).slice(1)
  const buttons = names.map((name) => Object.assign(make('button', 'pill', name), { onclick: () => choose(name) }))
  function choose(name: string): void {
    after.src = pictureOf(`compare-${name}`)
    for (const button of buttons) button.ariaPressed = String(button.textContent === name)
  }
  find('#weathers').append(...buttons)
  choose(names[0])
}

export function startComparison(): void {
  followSlider(find('#frames'), find('#divide'))
  offerWeathers(find('#after'))
}
