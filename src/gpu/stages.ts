// Cuts a shader into its two stages, each with only the code that it uses. A browser parses and checks all that it is sent,
// and two variants that differ only in unused code become one program.

export interface Stages {
  readonly vertex: string
  readonly fragment: string
}

/** A macro, function, struct or variable at the top level. */
interface Item {
  readonly name: string
  readonly code: string
}

const WORD = /[a-z_]\w*/gi

/** The last word before a declaration's parameters, body, size or value. */
const DECLARED = /^(?:#define |(?:layout ?\(.*?\))?[\w\s]*?)(\w+)(?: ?[({[=;]|(?<=#define \w+)\s)/

/** What is kept whether or not it is named: outputs, qualifiers and blocks. */
const ALWAYS = /^(out |invariant |layout ?\(l)/

/** Resolves `#ifdef`, `#ifndef`, and `#if` or `#elif` of `defined(A) || defined(B)`. It returns the lines that are left. */
function preprocess(source: string): string[] {
  const defined = new Set<string>()
  const open: { isOn: boolean; wasOn: boolean }[] = []
  return source.split('\n').filter((line) => {
    const [directive, ...words] = (line[0] === '#' && line.match(WORD)) || []
    const holds = directive === 'else' || words.some((word) => defined.has(word)) !== (directive === 'ifndef')
    if (directive?.startsWith('if')) open.push({ isOn: false, wasOn: false })
    if (directive === 'endif') open.pop()
    else if (directive && directive !== 'define') {
      const branch = open[open.length - 1]
      branch.isOn = holds && !branch.wasOn
      branch.wasOn ||= holds
    } else if (open.every(({ isOn }) => isOn)) {
      if (directive) defined.add(words[0])
      return true
    }
    return false
  })
}

/** Writes out each macro that only stands for a number or for another macro, which is shorter than defining it. */
function withoutAliases(lines: string[]): string[] {
  const aliases = new Map<string, string>()
  const expand = (line: string): string => line.replace(WORD, (word) => aliases.get(word) ?? word)
  const others = lines.filter((line) => {
    const [, name, value] = /^#define ([A-Z_]+) ([A-Z_]+|[\d.]+|\([-+\d.e]+\))$/.exec(line) ?? []
    if (name) aliases.set(name, expand(value))
    return !name
  })
  return others.map(expand)
}

function itemsOf(source: string): Item[] {
  const lines = withoutAliases(preprocess(source))
  const text = lines.filter((line) => line[0] !== '#').join('\n')
  const codes = lines.filter((line) => line[0] === '#').map((line) => `${line}\n`)
  let depth = 0
  let start = 0
  for (const { 0: mark, index } of text.matchAll(/\};?|[{;]/g)) {
    depth += mark === '{' ? 1 : mark === ';' ? 0 : -1
    if (depth === 0) codes.push(text.slice(start, (start = index + mark.length)).trimStart())
  }
  // A block goes by its member.
  return codes.map((code) => ({ code, name: DECLARED.exec(code.replace(/^layout ?\(s.*?\{/, ''))?.[1] ?? '' }))
}

/** Keeps what `main` needs, and what is in `used` already. It adds every word of that code to `used`. */
function reachable(items: Item[], used: Set<string>): string {
  const left = new Set(items)
  used.add('main')
  for (let count = 0; count !== left.size;) {
    count = left.size
    // Code comes after what it uses, so going backward finds nearly all in one round.
    for (const item of [...left].reverse()) {
      if (!used.has(item.name) && !ALWAYS.test(item.code)) continue
      left.delete(item)
      for (const word of item.code.match(WORD) ?? []) used.add(word)
    }
  }
  return items.map((item) => (left.has(item) ? '' : item.code)).join('')
}

/** Puts the code that is given for a line `#hook NAME` in its place, with NAME defined so that later code can tell. */
export function withHooks(source: string, hooks: Readonly<Record<string, string>>): string {
  return source.replace(/^#hook (\w+)$/gm, (_, name: string) =>
    name in hooks ? `#define ${name}\n${hooks[name]}` : '',
  )
}

/** One source holds both stages, under `#ifdef VERTEX`. */
export function wholeStages(source: string): Stages {
  return { vertex: `#define VERTEX\n#define varying out\n${source}`, fragment: `#define varying in\n${source}` }
}

/** The same, cut down. It takes wetlight's own shaders, which have no comments and only the directives above. */
export function leanStages(source: string): Stages {
  const { vertex, fragment } = wholeStages(source)
  const inputs = itemsOf(fragment)
  const used = new Set<string>()
  const lean = reachable(inputs, used)
  // The vertex stage must declare every varying that the other reads.
  const read = inputs.filter(({ name, code }) => used.has(name) && /^[^({]*(varying|_DATA) /.test(code))
  return { vertex: reachable(itemsOf(vertex), new Set(read.map(({ name }) => name))), fragment: lean }
}
