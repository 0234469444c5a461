import { download, find } from '../shell/dom'
import { everyFrame } from '../shell/frames'
import { watchShortcuts } from '../shell/shortcuts'
import { showTransport } from '../shell/transport'
import { watchFiles } from './files'
import level from './level.jsonc?raw'
import { fragmentOf } from './link'
import { Opener } from './opener'
import { openWorkspace } from './opening'
import { showPanel } from './panel'
import { Board } from './picture/board'
import { watchBookmarks } from './picture/bookmarks'
import { Toolbar } from './picture/toolbar'
import { faultsOf, say } from './report'
import street from './scenario.jsonc?raw'
import { Scene } from './scene'
import type { Workspace } from './workspace'

async function copyLink({ editor, scene, found }: Workspace): Promise<void> {
  const { drawing, seconds } = editor.extras
  const at = scene.transport.isPlaying ? undefined : Number(scene.transport.seconds.toFixed(3))
  let href: string
  try {
    href = new URL(fragmentOf({ text: editor.text, drawing, seconds, at }), location.href).href
  } catch (error) {
    return say(faultsOf(error)[0].message)
  }
  const files = [...new Set(found.used)].join(', ')
  const caveat = files && ` Images cannot go along in a link, so send these too: ${files}.`
  try {
    await navigator.clipboard.writeText(href)
    say(`Copied a link that holds the scene.${caveat}`)
  } catch {
    history.replaceState(null, '', href)
    say(`Copy the address bar: it holds the scene.${caveat}`)
  }
}

function addMenu(workspace: Workspace): void {
  const opener = new Opener(workspace)
  watchFiles((files) => void opener.take(files))
  find('#street').onclick = (): void => workspace.open(street)
  find('#level').onclick = (): void => workspace.open(level)
  find('#save-scenario').onclick = (): void => download('scenario.jsonc', workspace.editor.text)
  find('#save-replay').onclick = (): void => download('replay.json', workspace.scene.replay())
  find('#copy').onclick = (): Promise<void> => copyLink(workspace)
  find('#menu').onclick = (): void => find('#menu').hidePopover()
}

function addLength({ editor, scene }: Workspace): () => void {
  const input = find<HTMLInputElement>('#length')
  input.onchange = (): void => {
    if (input.reportValidity()) editor.change([], { seconds: input.valueAsNumber || undefined })
    scene.transport.seek(scene.transport.tick)
  }
  return () => {
    input.disabled = scene.source instanceof Uint8Array
    if (document.activeElement !== input) input.value = String(Math.round(scene.endTick / scene.world.tickRate))
  }
}

function addTabs(): void {
  const tabs = [...document.querySelectorAll<HTMLElement>('#tabs button')]
  for (const tab of tabs) {
    tab.onclick = (): void => {
      document.body.dataset.tab = tab.dataset.tab
      for (const each of tabs) each.ariaPressed = String(each === tab)
    }
  }
}

async function start(): Promise<void> {
  const scene = new Scene()
  showTransport(scene.transport)
  const workspace = await openWorkspace(scene)
  const board = new Board(workspace)
  const toolbar = new Toolbar(board)
  const showLength = addLength(workspace)
  addMenu(workspace)
  addTabs()
  showPanel(board)
  watchBookmarks(workspace)
  watchShortcuts(scene.transport)
  addEventListener('hashchange', () => location.reload())
  everyFrame((seconds) => {
    const hasChanged = scene.frame(seconds)
    find('#stage').ariaBusy = String(scene.transport.isSeeking)
    if (hasChanged || board.isStale) toolbar.draw()
    if (!hasChanged) return
    find('#hash').textContent = scene.world.hash()
    showLength()
  })
}

void start()
