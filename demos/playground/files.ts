// Files that are dropped on the page or picked with its button.
import { find } from '../shell/dom'

export function watchFiles(take: (files: File[]) => void): void {
  const input = find<HTMLInputElement>('#files')
  find('#open').onclick = (): void => input.click()
  input.onchange = (): void => {
    take([...(input.files ?? [])])
    input.value = ''
  }
  for (const type of ['dragover', 'dragleave', 'drop'] as const) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return
      event.preventDefault()
      document.body.classList.toggle('dropping', type === 'dragover')
      if (type === 'drop') take([...event.dataTransfer.files])
    })
  }
}

/** A scenario's text, if it is in UTF-8 or UTF-16. It begins in ASCII, or with a byte-order mark. */
export function textOf(bytes: Uint8Array): string | undefined {
  const encoding = [0, 0xfe].includes(bytes[0])
    ? 'utf-16be'
    : bytes[0] === 0xff || bytes[1] === 0
      ? 'utf-16le'
      : 'utf-8'
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes)
  } catch {
    return undefined
  }
}
