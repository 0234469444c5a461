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
  readonly words: readonly string[]
  readonly isAlwaysKept: boolean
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
    if (line[0] !== '#') return open.every(({ isOn }) => isOn)
    const [directive, ...words] = line.match(WORD) ?? []
    const holds = directive === 'else' || words.some((word) => defined.has(word)) !== (directive === 'ifndef')
    if (directive?.startsWith('if')) open.push({ isOn: false, wasOn: false })
    if (directive === 'endif') open.pop()
    else if (directive !== 'define') {
      const branch = open[open.length - 1]
      branch.isOn = holds && !branch.wasOn
      branch.wasOn ||= holds
    } else if (open.every(({ isOn }) => isOn)) {
      defined.add(words[0])
      return true
    }
    return false
  })
}

/** By their code. Shaders share most of theirs, and a first frame would spend longer reading them again than drawing. */
const knownItems = new Map<string, Item>()

function itemOf(code: string): Item {
  let item = knownItems.get(code)
  if (item) return item
  // A block goes by its member.
  const name = DECLARED.exec(code.replace(/^layout ?\(s.*?\{/, ''))?.[1] ?? ''
  knownItems.set(code, (item = { code, name, words: [...new Set(code.match(WORD))], isAlwaysKept: ALWAYS.test(code) }))
  return item
}

function itemsOf(source: string): Item[] {
  const lines = preprocess(source)
  const text = lines.filter((line) => line[0] !== '#').join('\n')
  const codes = lines.filter((line) => line[0] === '#').map((line) => `${line}\n`)
  for (let at = 0, start = 0, depth = 0; at < text.length; at++) {
    const mark = text[at]
    if (mark === '{') depth++
    else if (mark === '}') depth--
    const isEnd = depth === 0 && (mark === ';' || (mark === '}' && text[at + 1] !== ';'))
    if (isEnd) codes.push(text.slice(start, (start = at + 1)).trimStart())
  }
  return codes.map(itemOf)
}

/** Keeps what `main` needs, and what is in `used` already. It adds every word of that code to `used`. */
function reachable(items: Item[], used: Set<string>): Item[] {
  const kept = new Set<Item>()
  used.add('main')
  for (let count = -1; count !== kept.size;) {
    count = kept.size
    // Code comes after what it uses, so going backward finds nearly all in one round.
    for (let i = items.length - 1; i >= 0; i--) {
      const item = items[i]
      if (!(used.has(item.name) || item.isAlwaysKept) || kept.has(item)) continue
      kept.add(item)
      for (const word of item.words) used.add(word)
    }
  }
  return items.filter((item) => kept.has(item))
}

/** Joins them, and writes out each macro that only stands for a number or for another macro, which is shorter than defining it. */
function codeOf(items: Item[]): string {
  const aliases = new Map<string, string>()
  const expand = (code: string): string => code.replace(/\b[A-Z_]{2,}\b/g, (word) => aliases.get(word) ?? word)
  const others = items.filter(({ code }) => {
    const [, name, value] = /^#define ([A-Z_]+) ([A-Z_]+|[\d.]+|\([-+\d.e]+\))\n/.exec(code) ?? []
    if (name) aliases.set(name, expand(value))
    return !name
  })
  return expand(others.map(({ code }) => code).join(''))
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
  const inputs = reachable(itemsOf(fragment), new Set())
  // The vertex stage must declare every varying that the other reads.
  const read = inputs.filter(({ code }) => /^[^({]*(varying|_DATA) /.test(code))
  const outputs = reachable(itemsOf(vertex), new Set(read.map(({ name }) => name)))
  return { vertex: codeOf(outputs), fragment: codeOf(inputs) }
}
