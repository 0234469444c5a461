// The inspector's transport bar, as a part of a page.
import type { Transport } from '../../src/inspect/transport'
import { find } from './dom'

export { KEPT_SECONDS } from '../../src/inspect/transport'

const KEYS = { back: ',', play: 'Space', step: '.' } as const

/** Puts it in the place of `#transport`. With reduced motion, a page opens paused. */
export function showTransport(transport: Transport): void {
  const { bar } = transport
  for (const id of ['back', 'play', 'step', 'scrub', 'time'] as const) bar[id].id = id
  for (const id of ['back', 'play', 'step'] as const) {
    bar[id].setAttribute('aria-keyshortcuts', KEYS[id])
    bar[id].title = `${id === 'play' ? 'Play or pause' : bar[id].title} (${KEYS[id]})`
  }
  find('#transport').replaceWith(bar.element)
  transport.setPlaying(!matchMedia('(prefers-reduced-motion)').matches)
}
