// Shortens GLSL. Any file may include any other, so a name is shortened in the same way in all of them.
import { readFileSync, readdirSync } from 'node:fs'
import { join } from 'node:path'

const TYPE = String.raw`\b(?:void|bool|u?int|float|[biu]?vec[234]|mat[234]|sampler2D|[A-Z][a-z]\w*)`

/** It starts with a small letter. Macros, of which TypeScript knows some, do not. */
const NAME = /(?<![\w.#])[a-z]\w*/g

const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ'
const SHORT_KEYWORDS = ['do', 'if', 'in']

/** A record's field, as tools/shaders.ts defines it. */
const FIELD = /^#define ([a-z]\w*) (\w+\.\w+)\n/gm

export function withoutComments(code: string): string {
  const lines = code.split('\n').map((line) => line.replace(/\/\/.*/, '').trim())
  return lines.map((line) => line && `${line}\n`).join('')
}

function matches(code: string, pattern: string): Set<string> {
  return new Set(Array.from(code.matchAll(new RegExp(pattern, 'g')), (match) => match[1]))
}

/** The names that the shaders declare and nothing else knows by their spelling, the most used first. */
function ownNames(code: string): string[] {
  const declared = matches(code, `${TYPE} +([a-z]\\w*)`)
  const functions = matches(code, `${TYPE} +([a-z]\\w*) *\\(`)
  const called = matches(code, String.raw`(\w+) *\(`)
  const members = matches(code, String.raw`\.([a-z]\w*)`)
  const uses = new Map<string, number>()
  for (const name of code.match(NAME) ?? []) {
    const hidesBuiltIn = called.has(name) && !functions.has(name)
    const isKept = hidesBuiltIn || members.has(name) || name.length < 2 || /^(u_|main$)/.test(name)
    if (declared.has(name) && !isKept) uses.set(name, (uses.get(name) ?? 0) + 1)
  }
  return [...uses].sort((a, b) => b[1] - a[1]).map(([name]) => name)
}

function shortNames(code: string): string[] {
  const taken = new Set([...SHORT_KEYWORDS, ...matches(code, String.raw`\b(\w{1,2})\b`)])
  const pairs = [...LETTERS].flatMap((first) => [...LETTERS].map((second) => first + second))
  return [...LETTERS, ...pairs].filter((name) => !taken.has(name))
}

function squeeze(line: string): string {
  return line
    .replace(/\b(\d+\.)0\b/g, '$1')
    .replace(/\b0(\.\d)/g, '$1')
    .replace(/ +/g, (_, at: number, whole: string) => {
      const round = whole[at - 1] + whole.slice(at).trimStart()[0]
      return /^(\w[\w.]|\+\+|--)$/.test(round) ? ' ' : ''
    })
}

/** Returns what minifies any part of the shaders under a folder. Directives keep their lines and their spaces. */
export function createMinifier(folder: string): (code: string) => string {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.glsl'))
  const sources = files.sort().map((name) => withoutComments(readFileSync(join(folder, name), 'utf8')))
  const fields = new Map(
    Array.from(sources.join('').matchAll(FIELD), ([, name, value]) => [name, value.replace('.xyzw', '')]),
  )
  const expand = (code: string): string => code.replace(FIELD, '').replace(NAME, (name) => fields.get(name) ?? name)
  const all = expand(sources.join('')).replace(/^#include.*/gm, '')
  const short = shortNames(all)
  const renamed = new Map(ownNames(all).map((name, i) => [name, short[i] ?? name]))
  return (code) =>
    expand(withoutComments(code))
      .replace(NAME, (name) => renamed.get(name) ?? name)
      .replace(/(?:^[^#\n].*\n)+/gm, (lines) => `${squeeze(lines.trim().replaceAll('\n', ' '))}\n`)
}
