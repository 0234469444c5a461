// Shortens GLSL. Any file may include any other, so a name is shortened in the same way in all of them.
import { readFileSync, readdirSync } from 'node:fs'
import { join } from 'node:path'

const TYPE = String.raw`\b(?:void|bool|u?int|float|[biu]?vec[234]|mat[234]|sampler2D|[A-Z][a-z]\w*)`

const NAME = /(?<![\w.#])[a-z]\w*/gi

/** These end at the first brace that begins a line. */
const FUNCTION = new RegExp(String.raw`^${TYPE} \w+\(.*\{$[^]*?^\}`, 'gm')
const STRUCT = /^struct [^]*?^\}/gm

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

/** The variables and functions that some code declares and nothing else knows by their spelling, in the order that they come. */
function ownNames(code: string): string[] {
  const functions = matches(code, `${TYPE} +([a-z]\\w*) *\\(`)
  const called = matches(code, String.raw`(\w+) *\(`)
  const hidesBuiltIn = (name: string): boolean => called.has(name) && !functions.has(name)
  return [...matches(code, `${TYPE} +([a-z]\\w*)`)].filter((name) => !hidesBuiltIn(name) && !/^(u_|main$)/.test(name))
}

/** Macros are left alone, since TypeScript knows some by their names. */
function constantsAndStructs(code: string): string[] {
  const macros = matches(code.match(/^#(?:define \w+|(?!define).*)/gm)?.join('\n') ?? '', String.raw`(\w+)`)
  return [...matches(code, String.raw`\b(?:const \w+|struct) ([A-Z]\w\w+)`)].filter((name) => !macros.has(name))
}

function renamed(code: string, names: Map<string, string>): string {
  return code.replace(NAME, (name) => names.get(name) ?? name)
}

/** Two letters each, which leaves the single ones to what is local. */
function globalNames(code: string): Map<string, string> {
  const outside = code.replace(FUNCTION, (whole) => `${whole.slice(0, whole.indexOf('('))}();`).replace(STRUCT, '')
  const taken = new Set([...SHORT_KEYWORDS, ...matches(code, String.raw`\b(\w\w)\b`)])
  const free = [...LETTERS]
    .flatMap((first) => [...LETTERS].map((second) => first + second))
    .filter((name) => !taken.has(name))
  const members = matches(code, String.raw`\.([a-z]\w*)`)
  const names = [...ownNames(outside), ...constantsAndStructs(code)]
  return new Map(names.map((name, i) => [name, members.has(name) ? name : free[i]]))
}

/** Every function names its own from `a` on, so that they look alike and pack well. */
function withShortLocals(code: string, globals: Map<string, string>): string {
  const locals = ownNames(code).filter((name) => !globals.has(name))
  const others = [...matches(code, String.raw`(?<![\w.])([a-zA-Z])\b`)].filter((name) => !locals.includes(name))
  const free = [...LETTERS].filter((name) => !others.includes(name))
  return renamed(code, new Map(locals.slice(0, free.length).map((name, i) => [name, free[i]])))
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
  const sources = files
    .sort()
    .map((name) => readFileSync(join(folder, name), 'utf8'))
    .join('')
  const fields = new Map(Array.from(sources.matchAll(FIELD), ([, name, value]) => [name, value.replace('.xyzw', '')]))
  const expand = (code: string): string =>
    renamed(code.replace(/ *\/\/.*|^#include.*/gm, '').replace(FIELD, ''), fields)
  const globals = globalNames(expand(sources))
  const shorten = (code: string): string =>
    renamed(
      code.replace(FUNCTION, (each) => withShortLocals(each, globals)),
      globals,
    )
  return (code) =>
    withoutComments(shorten(expand(code))).replace(
      /(?:^[^#\n].*\n)+/gm,
      (lines) => `${squeeze(lines.trim().replaceAll('\n', ' '))}\n`,
    )
}
