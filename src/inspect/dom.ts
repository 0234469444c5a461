/** Strings become text nodes, so nothing that a scenario says is ever read as HTML. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag)
  element.className = className
  element.append(...children)
  return element
}

/** A button that shows one path, in a box of 20 by 20. */
export function iconButton(label: string, path: string): HTMLButtonElement {
  const svg = document.createElementNS('http://www.w3.org/2000/svg', 'svg')
  svg.setAttribute('viewBox', '0 0 20 20')
  svg.appendChild(document.createElementNS(svg.namespaceURI, 'path')).setAttribute('d', path)
  return Object.assign(make('button', '', svg), { type: 'button', ariaLabel: label, title: label })
}

/** As an element of its own, so that the styles go when their owner does. */
export function styled(css: string): HTMLStyleElement {
  return make('style', '', css)
}
