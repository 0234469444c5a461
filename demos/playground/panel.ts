// The inspector's knobs, for what is selected. They show the scene's start, and write to its text.
import { WEATHER_PRESETS, type WeatherPreset } from '../../src/components/weather'
import { adaptEyeAtOnce } from '../../src/inspect/eye'
import { Knobs, type Turn, WORLD, commandOf } from '../../src/inspect/knobs'
import { stateOf } from '../../src/world/surface'
import { find } from '../shell/dom'
import type { Board } from './picture/board'
import { faultsOf } from './report'
import { patchEntities, setOpening, setWeatherPreset } from './text/entities'
import type { Workspace } from './workspace'

/** A slider that is still held shows on the world, and the text gets only its last value. */
function preview({ scene }: Workspace, turn: Turn): void {
  try {
    scene.world.apply(commandOf(turn))
  } catch (error) {
    faultsOf(error) // The timeline may have removed the entity by now. The text still has it.
  }
  if (!scene.transport.isPlaying) adaptEyeAtOnce(scene.world)
  scene.isStale = true
}

function write(workspace: Workspace, { target, part, name, value }: Turn): void {
  const patch = { [name]: value }
  if (part === 'camera') workspace.scene.camera.framing = undefined
  workspace.edit((edit) =>
    target === WORLD ? setOpening(edit, part, patch) : patchEntities(edit, new Map([[target, { [part]: patch }]])),
  )
}

function addChoices(workspace: Workspace): void {
  const { editor } = workspace
  const [preset, look] = [find<HTMLSelectElement>('#preset'), find<HTMLSelectElement>('#look')]
  preset.append(...Object.keys(WEATHER_PRESETS).map((name) => new Option(name)))
  preset.onchange = (): void => {
    workspace.edit((edit) => setWeatherPreset(edit, preset.value as WeatherPreset))
    preset.selectedIndex = 0
  }
  look.onchange = (): void =>
    editor.change([], { drawing: { ...editor.extras.drawing, look: look.value as 'physical' | 'painted' } })
}

export function showPanel(board: Board): void {
  const { workspace } = board
  const knobs = new Knobs(find('#knobs'), () => stateOf(board.start), onTurn)

  function onTurn(turn: Turn): void {
    if (!turn.isLast) return preview(workspace, turn)
    write(workspace, turn)
    // Not at once, since Tweakpane is still telling of this turn.
    queueMicrotask(show)
  }

  function show(): void {
    const [target = WORLD, ...more] = board.selection
    const name = target === WORLD ? 'The scene' : board.nameOf(target)
    find('#subject').textContent = more.length > 0 ? `${name}, and ${more.length} more` : name
    find('#choices').hidden = target !== WORLD
    find<HTMLSelectElement>('#look').value = workspace.editor.extras.drawing.look ?? 'physical'
    knobs.show(target)
  }

  addChoices(workspace)
  board.addEventListener('select', () => queueMicrotask(show))
  show()
}
