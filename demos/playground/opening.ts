// What the page opens with: the scene of its link, a demo or the example, unless the visitor has a draft of that.
import { type Drawing, handedOver } from '../shell/hand-over'
import { knownDemo, openingText } from './demos'
import { type Draft, Drafts } from './drafts'
import { NO_EXTRAS } from './extras'
import { type Linked, readFragment } from './link'
import { faultsOf, say } from './report'
import street from './scenario.jsonc?raw'
import type { Scene } from './scene'
import { Workspace } from './workspace'

interface Origin extends Omit<Linked, 'drawing'> {
  /** Of its draft. */
  name: string
  drawing?: Drawing
  /** What to call it, if a draft stands in its place. */
  title?: string
}

function linked(): Origin | undefined {
  try {
    const link = readFragment(location.hash)
    return link && { ...link, name: location.hash, title: 'the scene of this link' }
  } catch (error) {
    say(faultsOf(error)[0].message)
    return undefined
  }
}

async function originOf(demo: string | undefined): Promise<Origin> {
  if (!demo) return { name: '', text: street }
  return { ...(handedOver(demo) ?? { text: await openingText(demo) }), name: demo, title: 'this demo' }
}

export async function openWorkspace(scene: Scene): Promise<Workspace> {
  const demo = knownDemo(new URLSearchParams(location.search).get('demo'))
  const { name, title, text, drawing = {}, seconds, at } = linked() ?? (await originOf(demo))
  const fresh: Draft = { text, extras: { ...NO_EXTRAS, drawing, seconds } }
  const drafts = new Drafts(name)
  const draft = await drafts.load()
  const workspace = new Workspace(scene, drafts, draft ?? fresh, demo)

  function startAgain(): void {
    workspace.open(text, { drawing, seconds })
    void drafts.clear()
    say('Undo brings your edits back.')
  }

  if (draft && title && draft.text !== text && workspace.start)
    say(`These are your edits of ${title}.`, { label: 'Start again without them', take: startAgain })
  if (at !== undefined) {
    scene.transport.setPlaying(false)
    scene.transport.seek(Math.round(at * scene.world.tickRate))
  }
  return workspace
}
