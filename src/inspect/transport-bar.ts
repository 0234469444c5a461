// The elements of the transport bar. It takes its colours from `--accent` and `--edge`, and its size from `--target`.
import { iconButton, make, styled } from './dom'

const ICONS = {
  back: 'M4 4h2.5v12H4zM16 4v12l-8.5-6z',
  step: 'M13.5 4H16v12h-2.5zM4 4v12l8.5-6z',
  play: 'M5.5 3v14L17 10z',
  pause: 'M4 3h4.5v14H4zM11.5 3H16v14h-4.5z',
}

const CSS = `
.wetlight-transport { display: flex; flex: 1 1 auto; flex-wrap: wrap; align-items: center; gap: 0 4px; }
.wetlight-transport button {
  display: grid; place-items: center; width: var(--target); height: var(--target); padding: 0;
  border: 0; border-radius: 8px; background: none; color: inherit; cursor: pointer; touch-action: manipulation;
}
@media (hover: hover) { .wetlight-transport button:hover { background: var(--edge); } }
.wetlight-transport button.wetlight-play { background: var(--accent); color: #0b0e15; }
.wetlight-transport svg { width: 16px; fill: currentColor; stroke: none; }
.wetlight-transport input {
  flex: 1; width: 0; height: var(--target); margin: 0 8px;
  accent-color: var(--accent); cursor: pointer; touch-action: pan-y;
}
.wetlight-transport span {
  min-width: 5.2em; margin-left: auto; text-align: right; white-space: nowrap;
  font: 13px ui-monospace, 'Cascadia Mono', Menlo, 'DejaVu Sans Mono', monospace;
}`

export class TransportBar {
  readonly back = iconButton('One tick back', ICONS.back)
  readonly play = Object.assign(iconButton('Pause', ICONS.pause), { className: 'wetlight-play' })
  readonly step = iconButton('One tick on', ICONS.step)
  readonly scrub = Object.assign(make('input', ''), { type: 'range', ariaLabel: 'Time' })
  readonly time = make('span', '')
  readonly element = make(
    'div',
    'wetlight-transport',
    styled(CSS),
    this.back,
    this.play,
    this.step,
    this.scrub,
    this.time,
  )

  showPlaying(isPlaying: boolean): void {
    this.play.ariaLabel = isPlaying ? 'Pause' : 'Play'
    this.play.querySelector('path')?.setAttribute('d', isPlaying ? ICONS.pause : ICONS.play)
  }

  showTime(range: { min: number; max: number }, tick: number, seconds: number): void {
    Object.assign(this.scrub, range, { value: tick })
    const text = `${seconds.toFixed(2)} s`
    if (this.time.textContent !== text) this.time.textContent = this.scrub.ariaValueText = text
  }
}
