export interface ArrowKeys {
  /** Right and toward the eye are 1; left and away are -1. */
  x: number
  z: number
  wereUsed: boolean
}

export function watchArrowKeys(): ArrowKeys {
  const keys = { x: 0, z: 0, wereUsed: false }
  const held = new Set<string>()

  function update(): void {
    keys.x = Number(held.has('ArrowRight')) - Number(held.has('ArrowLeft'))
    keys.z = Number(held.has('ArrowDown')) - Number(held.has('ArrowUp'))
  }

  addEventListener('keydown', (event) => {
    if (!event.key.startsWith('Arrow') || event.target instanceof HTMLInputElement) return
    event.preventDefault()
    keys.wereUsed = true
    held.add(event.key)
    update()
  })
  addEventListener('keyup', (event) => {
    held.delete(event.key)
    update()
  })
  addEventListener('blur', () => {
    held.clear()
    update()
  })
  return keys
}
