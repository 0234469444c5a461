// The status line and the list of faults.
import { type Fault, WetlightError } from 'wetlight'
import { find, make } from '../shell/dom'

export interface Offer {
  label: string
  take(): void
}

export function faultsOf(error: unknown): readonly Fault[] {
  if (error instanceof WetlightError) return error.faults
  throw error
}

export function say(text: string, ...offers: Offer[]): void {
  const buttons = offers.map(({ label, take }) => Object.assign(make('button', '', label), { onclick: take }))
  find('#status').replaceChildren(make('span', '', text), ...buttons)
}

export function listFaults(faults: readonly Fault[], goTo: (fault: Fault) => void): void {
  const items = faults.map((fault) => {
    const place = [fault.file, fault.line && `${fault.line}:${fault.column}`, fault.path].filter(Boolean).join(' ')
    const button = make('button', '', make('code', '', place), fault.message)
    if (fault.line && !fault.file) button.onclick = (): void => goTo(fault)
    return make('li', '', button)
  })
  find('#faults').replaceChildren(...items)
}
