// The front page's install line and its three lines of code.
import { name, version } from '../../package.json'
import { find, make } from '../shell/dom'

const TOKEN = /('.*?')|\b(import|from|const|this)\b|(\d+)/
/** The classes of what `split` gives, in turn: plain text, and then each group of `TOKEN`. */
const KINDS = ['', 'text', 'keyword', 'number']

function color(code: HTMLElement): void {
  const parts = (code.textContent ?? '').split(TOKEN)
  code.replaceChildren(...parts.flatMap((part, i) => (part ? make('span', KINDS[i % KINDS.length], part) : [])))
}

async function copy(code: HTMLElement, button: HTMLElement): Promise<void> {
  try {
    await navigator.clipboard.writeText(code.textContent ?? '')
    button.textContent = 'Copied'
  } catch {
    getSelection()?.selectAllChildren(code)
    button.textContent = 'Selected'
  }
}

export function showQuickStart(): void {
  const install = find('#install')
  // The site has the package beside it, wherever it is served.
  install.textContent = `npm install ${new URL(`${name}-${version}.tgz`, location.href)}`
  find('#copy').onclick = (): Promise<void> => copy(install, find('#copy'))
  color(find('#lines'))
}
