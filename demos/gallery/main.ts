// The front page. The engine is fetched only when the showpiece comes into view.
import { find, make } from '../shell/dom'
import { CHAPTERS } from '../showpiece/chapters'
import { type Entry, SHELVES } from './catalog'
import { startComparison } from './compare'
import { pictureOf } from './pictures'
import { showQuickStart } from './quick-start'

/** Of the showpiece, before it starts. Painting its art would hold up the slider above it. */
const SHARE_IN_VIEW = 0.4

/** The link's text says what it shows. */
function pictureLink(href: string, picture: string, ...text: Node[]): HTMLElement {
  const image = Object.assign(new Image(), {
    loading: 'lazy',
    alt: '',
    src: pictureOf(picture),
  })
  return Object.assign(make('a', 'card', image, ...text), { href })
}

function card({ name, title, blurb }: Entry): HTMLElement {
  return pictureLink(`./demos/${name}/`, name, make('h3', '', title), make('p', '', blurb))
}

startComparison()
showQuickStart()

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
const watcher = new IntersectionObserver(
  (entries) => {
    if (!entries.some((entry) => entry.intersectionRatio >= SHARE_IN_VIEW)) return
    watcher.disconnect()
    playHero(false)
  },
  { threshold: SHARE_IN_VIEW },
)
if (!matchMedia('(prefers-reduced-motion)').matches) watcher.observe(find('#stage'))
