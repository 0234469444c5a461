// An object of a map's file. Its fields are checked as they are read, and XML's texts are taken for numbers and flags.
import { type Data, isData } from '../../ecs/check'
import { type ErrorCode, WetlightError, quote } from '../../errors'

/** No length or place in a map is larger, and nor is a tile's id. */
const LARGEST = 2 * 0x8000_0000

export interface Source {
  /** As messages name it. */
  name: string
  /** From the map's folder. */
  path: string
  /** The file that named it. */
  parent?: Source
}

export class Entry {
  constructor(
    readonly data: Data,
    readonly source: Source,
    readonly label = '',
  ) {}

  fail(code: ErrorCode, message: string): never {
    throw new WetlightError([{ code, file: this.source.name, path: this.label, message }])
  }

  labelled(label: string): Entry {
    return new Entry(this.data, this.source, label)
  }

  has(key: string): boolean {
    return (this.data[key] ?? '') !== ''
  }

  number(key: string, usual?: number): number {
    const value = this.data[key] ?? usual
    const number = typeof value === 'string' && value.trim() ? Number(value) : value
    return typeof number === 'number' && Math.abs(number) <= LARGEST ? number : this.refuse(key, 'a number')
  }

  whole(key: string, least: number, usual?: number): number {
    const number = this.number(key, usual)
    return Number.isInteger(number) && number >= least ? number : this.refuse(key, `a whole number from ${least} up`)
  }

  /** A list of so many numbers. */
  numbers(key: string, count: number): number[] {
    const list = this.data[key]
    const isSound = Array.isArray(list) && list.length === count && list.every(Number.isFinite)
    return isSound ? list : this.refuse(key, `a list of ${count} numbers`)
  }

  flag(key: string, usual = false): boolean {
    return ![false, 0, '0', 'false'].includes((this.data[key] ?? usual) as boolean)
  }

  text(key: string, usual = ''): string {
    const value = this.data[key] ?? usual
    return typeof value === 'string' ? value : this.refuse(key, 'text')
  }

  /** As `#rrggbb`, and its alpha, which a file has first. */
  color(key: string): [color: string, alpha: number] | undefined {
    if (!this.has(key)) return undefined
    const [, alpha = 'ff', color] =
      /^#?([\da-f]{2})?([\da-f]{6})$/i.exec(this.text(key)) ?? this.refuse(key, 'a colour')
    return [`#${color.toLowerCase()}`, parseInt(alpha, 16) / 255]
  }

  /** One that is left out is empty. */
  child(key: string): Entry {
    const value = this.data[key] ?? {}
    return isData(value) ? new Entry(value, this.source, this.label) : this.refuse(key, 'an object')
  }

  list(key: string): Entry[] {
    const list = this.data[key] ?? []
    if (!Array.isArray(list) || !list.every(isData)) this.refuse(key, 'a list of objects')
    return list.map((item) => new Entry(item, this.source, this.label))
  }

  private refuse(key: string, wanted: string): never {
    const found = this.data[key] === undefined ? 'is missing' : `is ${quote(this.data[key])}`
    this.fail('bad-value', `\`${key}\` ${found}, and should be ${wanted}. Save the file again from its editor.`)
  }
}
