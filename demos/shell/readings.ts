import type { World } from 'wetlight'

/** Keeps a line of the footer up to date. */
export function showReadings(world: World, read: () => string): void {
  const output = document.getElementById('readings') as HTMLElement
  world.on('tick', ({ tick }) => {
    if (tick % (world.tickRate / 2) === 0) output.textContent = read()
  })
}
