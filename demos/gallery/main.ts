// The front page. The cards come first; the engine is fetched afterwards, for the showpiece.
/// <reference types="vite/client" />
import { find, make } from '../shell/dom'
import { CHAPTERS } from '../showpiece/chapters'
import { type Entry, SHELVES } from './catalog'

const THUMBNAILS = import.meta.glob<string>('./thumbnails/*.webp', {
  eager: true,
  query: '?no-inline',
  import: 'default',
})

/** The link's text says what it shows. */
function pictureLink(href: string, picture: string, ...text: Node[]): HTMLElement {
  const image = Object.assign(new Image(), {
    loading: 'lazy',
    alt: '',
    src: THUMBNAILS[`./thumbnails/${picture}.webp`],
  })
  return Object.assign(make('a', 'card', image, ...text), { href })
}

function card({ name, title, blurb }: Entry): HTMLElement {
  return pictureLink(`./demos/${name}/`, name, make('h3', '', title), make('p', '', blurb))
}

const chapters = CHAPTERS.map(({ at, title }, i) =>
  pictureLink(`./demos/showpiece/?from=${at}`, `chapter-${i}`, make('span', '', title)),
)
find('#chapters').append(...chapters)
for (const [title, entries] of Object.entries(SHELVES)) {
  find('#shelves').append(make('section', '', make('h2', '', title), make('div', 'cards', ...entries.map(card))))
}

function playHero(isAskedFor: boolean): void {
  void import('./hero').then(({ startHero }) => startHero(chapters, isAskedFor))
}

Object.assign(find('#play'), { hidden: false, textContent: 'Play', onclick: () => playHero(true) })
if (!matchMedia('(prefers-reduced-motion)').matches) playHero(false)
