// The showpiece, live, over its poster.
import { WetlightError, type World } from 'wetlight'
import { type Renderer, createRenderer } from 'wetlight/render'
import { followChapters } from '../shell/chapters'
import { find, make } from '../shell/dom'
import { everyFrame, fitCanvas, widenRain } from '../shell/frames'
import { setImages } from '../showpiece/art'
import { CHAPTERS, YEAR_SECONDS } from '../showpiece/chapters'
import { createShowpiece } from '../showpiece/world'

const canvas = find<HTMLCanvasElement>('canvas')
const button = find('#play')

let opened: { world: World; renderer: Renderer } | undefined

function open(): typeof opened {
  try {
    const world = createShowpiece()
    return { world, renderer: createRenderer(world, { canvas, quality: 'auto' }) }
  } catch (error) {
    if (!(error instanceof WetlightError)) throw error
    explain(error.message)
    button.hidden = true
    return undefined
  }
}

function explain(text: string): void {
  find('#caption span').replaceWith(make('span', '', text))
}

function play(world: World, renderer: Renderer, markers: Element[]): void {
  const showChapter = followChapters(CHAPTERS, markers)
  const rainAspect = world.camera.aspect
  let isPlaying = true
  let isInView = true
  new IntersectionObserver((entries) => entries.forEach((entry) => (isInView = entry.isIntersecting))).observe(canvas)
  button.textContent = 'Pause'
  button.onclick = (): void => {
    isPlaying = !isPlaying
    button.textContent = isPlaying ? 'Pause' : 'Play'
  }
  everyFrame((seconds) => {
    if (!isInView || !(fitCanvas(canvas, renderer) || isPlaying)) return
    widenRain(world, canvas, rainAspect)
    if (isPlaying) world.advance(seconds)
    renderer.draw()
    canvas.classList.add('drawn')
    showChapter((world.tick / world.tickRate) % YEAR_SECONDS)
  })
}

/** Drawing in software would make the whole page crawl, so there the poster stays until someone asks. */
export function startHero(markers: Element[], isAskedFor: boolean): void {
  opened ??= open()
  if (!opened || !canvas.hidden) return
  const { world, renderer } = opened
  if (renderer.stats.software && !isAskedFor) return explain('This browser draws in software, so it would play slowly.')
  setImages(renderer)
  canvas.hidden = false
  play(world, renderer, markers)
}
