// Keeps the scene, the faults and the draft in step with the text.
import { type Fault, type World, loadScenario } from 'wetlight'
import { demoNamedIn } from '../shell/hand-over'
import { knownDemo } from './demos'
import type { Draft, Drafts } from './drafts'
import { Editor } from './editor'
import type { Extras } from './extras'
import { type Found, findPictures } from './pictures'
import { faultsOf, listFaults, say } from './report'
import type { Scene, Source } from './scene'
import { Edit } from './text/edit'

const TYPING_PAUSE_MS = 300

/** Those of the text stop it from playing. Those of the page are such as no edit mends. */
type FaultKind = 'text' | 'images' | 'file' | 'page'

export class Workspace extends EventTarget {
  readonly editor: Editor
  found: Found = { pictures: new Map(), names: [], used: [], faults: [] }
  private readonly faults: Record<FaultKind, readonly Fault[]> = { text: [], images: [], file: [], page: [] }
  /** The text that the scene was made from. */
  private soundText: string | undefined
  /** An edit from the picture has been loaded once already, to see that it is sound. */
  private tried: { text: string; world: World } | undefined
  private typing: number | undefined
  private search: Promise<Found> | undefined

  /** Its events are `update` after any change, `open` for another scene, and `caret` when the visitor moves that. */
  constructor(
    readonly scene: Scene,
    private readonly drafts: Drafts,
    draft: Draft,
    private readonly demo: string | undefined,
  ) {
    super()
    this.editor = new Editor(draft.text, draft.extras, {
      onChange: (isTyped) => this.follow(isTyped),
      onCaret: (detail) => this.dispatchEvent(new CustomEvent('caret', { detail })),
      imageNames: () => this.found.names,
    })
    if (draft.soundText !== undefined && draft.soundText !== draft.text) this.play(draft.soundText)
    this.update()
  }

  /** The world at its start, if the picture shows the text as it stands. */
  get start(): World | undefined {
    const { source } = this.scene
    return this.faults.text.length > 0 || source instanceof Uint8Array ? undefined : source
  }

  showFaults(kind: FaultKind, faults: readonly Fault[]): void {
    this.faults[kind] = faults
    const all = Object.values(this.faults).flat()
    this.editor.underline(all)
    listFaults(all, (fault) => this.editor.goTo(fault))
  }

  /** Puts another scene in the place of this one, as one step of undo. */
  open(text: string, extras: Partial<Extras> = {}, source?: Source): void {
    this.scene.camera.framing = undefined
    this.editor.replace(text, { drawing: {}, bookmarks: {}, seconds: undefined, ...extras })
    this.scene.load(source ?? this.scene.source, 0)
    this.dispatchEvent(new Event('open'))
  }

  /** Says why not, if the picture cannot be edited now. */
  canEdit(): boolean {
    if (this.typing !== undefined) this.update()
    if (this.faults.text.length > 0) say('Mend the faults of the text first: the picture shows an earlier version.')
    else if (!this.start) say('This is a replay. Edit its text, and its start becomes a scenario.')
    return this.start !== undefined
  }

  /** Makes an edit to the text, unless that would give it a fault. Returns whether it was made. */
  edit(work: (edit: Edit) => void): boolean {
    const edit = new Edit(this.editor.text)
    if (!this.canEdit()) return this.dropPreview()
    try {
      work(edit)
      this.tried = { text: edit.text, world: loadScenario(edit.text) }
    } catch (error) {
      say(`That cannot be done: ${faultsOf(error)[0].message}`)
      return this.dropPreview()
    }
    if (edit.changes.empty) return this.dropPreview()
    this.editor.change(edit.changes)
    return true
  }

  /** A tool shows its work on the world before the text has it, and a seek undoes that. */
  dropPreview(): false {
    this.scene.transport.seek(this.scene.transport.tick)
    return false
  }

  private follow(isTyped: boolean): void {
    clearTimeout(this.typing)
    if (isTyped) this.typing = window.setTimeout(() => this.follow(false), TYPING_PAUSE_MS)
    else this.update()
    void this.drafts.save({ text: this.editor.text, soundText: this.soundText, extras: this.editor.extras })
  }

  private update(): void {
    const { editor, scene } = this
    const wasFaulty = this.faults.text.length > 0
    clearTimeout(this.typing)
    this.typing = undefined
    scene.seconds = editor.extras.seconds
    this.faults.file = []
    try {
      scene.setDrawing(editor.extras.drawing)
    } catch (error) {
      this.faults.page = faultsOf(error)
    }
    const faults = editor.text === this.soundText ? [] : this.play(editor.text)
    this.faults.images = faults.length > 0 ? [] : this.faults.images
    this.showFaults('text', faults)
    if (faults.length > 0)
      say(
        this.soundText
          ? 'The last sound version plays on until the faults are mended.'
          : 'Mend the faults, and it plays.',
      )
    else if (wasFaulty) say('The faults are mended.')
    this.dispatchEvent(new Event('update'))
    void this.showPictures()
  }

  private play(text: string): readonly Fault[] {
    try {
      this.scene.load(this.tried?.text === text ? this.tried.world : loadScenario(text))
      this.soundText = text
      return []
    } catch (error) {
      return faultsOf(error)
    }
  }

  private async showPictures(): Promise<void> {
    const { soundText: text = '', editor, scene } = this
    scene.awaitsPictures = true
    const demo = knownDemo(demoNamedIn(text)) ?? this.demo
    const search = (this.search = findPictures({
      text,
      demo,
      files: scene.world.images,
      dropped: editor.extras.images,
    }))
    const found = await search
    if (search !== this.search) return
    this.found = found
    this.showFaults('images', text === editor.text ? found.faults : [])
    scene.setPictures(found.pictures)
  }
}
