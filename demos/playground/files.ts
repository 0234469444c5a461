// Files and folders that are dropped on the page or picked with its buttons.
import { find } from '../shell/dom'

/** By their paths, which begin with the dropped folder's name. */
export type Files = Map<string, File>

/** A whole disk may be dropped by mistake. */
export const MOST_FILES = 5000

async function entriesIn(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader()
  const entries: FileSystemEntry[] = []
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((done, fail) => reader.readEntries(done, fail))
    if (batch.length === 0) return entries.filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
    entries.push(...batch)
  }
}

async function gather(entry: FileSystemEntry, files: Files): Promise<void> {
  if (files.size > MOST_FILES) return
  if (entry.isDirectory)
    for (const each of await entriesIn(entry as FileSystemDirectoryEntry)) await gather(each, files)
  else
    files.set(
      entry.fullPath.slice(1),
      await new Promise((done, fail) => (entry as FileSystemFileEntry).file(done, fail)),
    )
}

async function filesIn({ items }: DataTransfer): Promise<Files> {
  const files: Files = new Map()
  // The items are gone once the event is over, so all are taken before the first wait.
  const dropped = [...items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }))
  for (const { entry, file } of dropped) {
    if (entry?.isDirectory) await gather(entry, files)
    else if (file) files.set(file.name, file)
  }
  return files
}

export function watchFiles(take: (files: Promise<Files>) => void): void {
  for (const kind of ['files', 'folder']) {
    const input = find<HTMLInputElement>(`#${kind}`)
    find(`#open-${kind}`).onclick = (): void => input.click()
    input.onchange = (): void => {
      take(
        Promise.resolve(new Map([...(input.files ?? [])].map((file) => [file.webkitRelativePath || file.name, file]))),
      )
      input.value = ''
    }
  }
  function onDrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return
    event.preventDefault()
    event.stopPropagation() // or CodeMirror would paste the file into the text
    document.body.classList.toggle('dropping', event.type === 'dragover')
    if (event.type === 'drop') take(filesIn(event.dataTransfer))
  }
  for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, onDrag, { capture: true })
}
