// Keeps a draft in the browser. Each demo and each link has its own, so that none overwrites another.
import { createStore, delMany, getMany, promisifyRequest } from 'idb-keyval'
import type { Extras } from './extras'
import { say } from './report'

export interface Draft {
  text: string
  /** The last version that loaded. */
  soundText?: string
  extras: Extras
}

const PARTS = ['text', 'soundText', 'extras'] as const

export class Drafts {
  private kept: Partial<Draft> = {}
  private readonly store = createStore('wetlight', 'drafts')
  private readonly keys: string[]

  constructor(name: string) {
    this.keys = PARTS.map((part) => `${part} ${name}`)
  }

  async load(): Promise<Draft | undefined> {
    const [text, soundText, extras] = (await this.attempt(() => getMany(this.keys, this.store))) ?? []
    return text === undefined ? undefined : { text, soundText, extras }
  }

  /** It writes only the parts that have changed, so a key press does not copy the images. */
  async save(draft: Draft): Promise<void> {
    const changed = PARTS.filter((part) => draft[part] !== this.kept[part])
    this.kept = draft
    const write = (store: IDBObjectStore): Promise<unknown> => {
      for (const part of changed) store.put(draft[part], this.keys[PARTS.indexOf(part)])
      // Left to itself it would commit in a later task, which never comes if the tab is closed now.
      store.transaction.commit()
      return promisifyRequest(store.transaction)
    }
    await this.attempt(() => this.store('readwrite', write))
  }

  async clear(): Promise<void> {
    this.kept = {}
    await this.attempt(() => delMany(this.keys, this.store))
  }

  private async attempt<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await work()
    } catch {
      this.kept = {}
      say(
        'This browser will not keep the draft: its storage is full or forbidden. Download the scenario before you leave.',
      )
      return undefined
    }
  }
}
