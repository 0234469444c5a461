// The files of one map. Each is read once, and only because the map or another of them names it.
import { imageMeta } from 'image-meta'
import { isData } from '../../ecs/check'
import { WetlightError, about, fail, quote } from '../../errors'
import { textOf } from '../../scenario/text'
import { asBytes } from '../../world/snapshot/format'
import { MOST_FILE_BYTES } from '../limits'
import type { ImageFile } from '../model'
import { type Contents, WHOLE_ADDRESS } from './access'
import { Entry, type Source } from './entry'
import { parseJson, parseXml } from './parse'
import { fromXml } from './tmx'

export type Read = (path: string) => Contents | Promise<Contents>

/** Links between folders can make a circle whose paths never repeat. */
const MOST_DEPTH = 16
const ROOTED = /^([a-z]:)?\//i

/** The path of a file that is named from another's folder. */
function pathFrom(file: string, name: string): string {
  const parts = ROOTED.test(name) ? [] : file.split(/[/\\]/).slice(0, -1)
  if (parts[0] === '.') parts.shift()
  for (const part of name.split('/')) {
    if (part === '..' && !['..', '.', '', undefined].includes(parts.at(-1))) parts.pop()
    else if (part !== '.') parts.push(part)
  }
  return parts.join('/')
}

function parseFile(contents: Contents): unknown {
  const text = textOf(contents, 'file', MOST_FILE_BYTES) as string
  try {
    return text.trimStart()[0] === '<' ? fromXml(parseXml(text)) : parseJson(text)
  } catch (error) {
    // This is the stack's end, which Firefox gives a name of its own.
    if (!['RangeError', 'InternalError'].includes((error as Error).name)) throw error
    fail('too-large', '', 'its tags or brackets nest too deep for a map.')
  }
}

export class Files {
  private readonly entries = new Map<string, Entry>()
  private readonly images = new Map<string, Contents>()

  constructor(
    private readonly map: string,
    private readonly read: Read,
  ) {}

  async openMap(): Promise<Entry> {
    const source = { name: this.map, path: this.map.split(/[/\\]/).at(-1) as string }
    return this.parse(source, await this.contentsOf(this.map, this.map, (reason) => `It cannot be read: ${reason}.`))
  }

  /** Opens the file that a field names. `what` is for messages. */
  async open(entry: Entry, key: string, what: string): Promise<Entry> {
    const path = this.pathOf(entry, key)
    const chain: Source[] = []
    for (let source: Source | undefined = entry.source; source; source = source.parent) chain.unshift(source)
    if (chain.length > MOST_DEPTH || chain.some((source) => source.path === path)) {
      const circle = [...chain.map((source) => source.path), path].join(' > ')
      entry.fail('bad-file', `these files include one another in a circle: ${circle}. Take one of the links out.`)
    }
    const source = { name: this.locate(path), path, parent: entry.source }
    const known = this.entries.get(path) ?? this.parse(source, await this.named(path, entry.source.name, what))
    this.entries.set(path, known)
    return new Entry(known.data, source)
  }

  imageOf(entry: Entry, key: string): ImageFile {
    return { path: this.pathOf(entry, key), namedBy: entry.source.name, colorKey: entry.color('transparentcolor')?.[0] }
  }

  /** Throws unless it is there, and of a kind that browsers draw. */
  async readImage({ path, namedBy }: ImageFile): Promise<Contents> {
    if (/\.ase(prite)?$/i.test(path)) {
      const mend =
        'Export it as a PNG, and choose that in the editor. Or give `art: false` (`--no-art`), for solids and things alone.'
      about(namedBy, () =>
        fail(
          'bad-file',
          '',
          `the image ${JSON.stringify(path)} is an Aseprite file, which no browser decodes. ${mend}`,
        ),
      )
    }
    const contents = this.images.get(path) ?? (await this.named(path, namedBy, 'image'))
    this.images.set(path, contents)
    return contents
  }

  /** For an image whose size the map leaves out. */
  async sizeOf(image: ImageFile): Promise<{ width: number; height: number }> {
    const contents = await this.readImage(image)
    try {
      return imageMeta(asBytes(contents) ?? new TextEncoder().encode(contents as string))
    } catch {
      const message = `the size of the image ${JSON.stringify(image.path)} cannot be read. Save it as a PNG.`
      return about(image.namedBy, () => fail('bad-file', '', message))
    }
  }

  private pathOf(entry: Entry, key: string): string {
    const name = entry.text(key).replaceAll('\\', '/')
    if (WHOLE_ADDRESS.test(name) || name.startsWith('//') || name.startsWith(':'))
      entry.fail('bad-file', `${quote(name)} is an address, which a map may not name. Put the file beside the map.`)
    return pathFrom(entry.source.path, name)
  }

  private locate(path: string): string {
    if (!WHOLE_ADDRESS.test(this.map)) return pathFrom(this.map, path)
    return new URL(path.split('/').map(encodeURIComponent).join('/'), this.map).href
  }

  private named(path: string, namedBy: string, what: string): Promise<Contents> {
    const place = this.locate(path)
    const mend = `Put it at ${place}, or choose it again in the editor.`
    return this.contentsOf(
      place,
      namedBy,
      (reason) => `the ${what} ${JSON.stringify(path)} cannot be read: ${reason}. ${mend}`,
    )
  }

  private async contentsOf(place: string, file: string, describe: (reason: string) => string): Promise<Contents> {
    try {
      const contents = await this.read(place)
      if (typeof contents === 'string' || asBytes(contents)) return contents
      throw new Error(`\`read\` gave ${quote(contents)}, and not text or bytes`)
    } catch (error) {
      const reason = error instanceof Error ? error.message.replace(/\.$/, '') : quote(error)
      throw new WetlightError([{ code: 'bad-file', file, path: '', message: describe(reason) }])
    }
  }

  private parse(source: Source, contents: Contents): Entry {
    const data = about(source.name, () => parseFile(contents))
    return new Entry(isData(data) ? data : {}, source)
  }
}
