import type { MarkdownRenderer } from 'vitepress'

/** Gives each cell of a table its column's name, which a phone shows in place of the table's head. */
export function labelledCells(markdown: MarkdownRenderer): void {
  markdown.core.ruler.push('labelled-cells', ({ tokens }) => {
    let names: string[] = []
    let column = 0
    tokens.forEach((token, i) => {
      if (token.type === 'table_open') names = []
      if (token.type === 'tr_open') column = 0
      if (token.type === 'th_open') names.push(tokens[i + 1].content.replaceAll('`', ''))
      if (token.type === 'td_open') token.attrSet('data-column', names[column++])
    })
  })
}
