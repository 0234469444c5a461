import { find, make } from './dom'

export interface Chapter {
  /** The game second at which it begins. */
  at: number
  title: string
  caption: string
}

/** Returns what to call with the present second. It captions the chapter, and marks its one of `markers`. */
export function followChapters(chapters: Chapter[], markers: Element[]): (seconds: number) => void {
  let shown = -1
  return (seconds) => {
    const index = chapters.filter(({ at }) => at <= seconds).length - 1
    if (index === shown) return
    shown = index
    const { title, caption } = chapters[index]
    find('#caption').replaceChildren(make('strong', '', title), make('span', '', caption))
    markers.forEach((marker, i) => (marker.ariaCurrent = i === index ? 'step' : null))
  }
}
