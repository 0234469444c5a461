// Makes TypeDoc's model of the entries short enough to read.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import {
  Comment,
  type CommentDisplayPart,
  type Context,
  Converter,
  type DeclarationReflection,
  type ProjectReflection,
  ReferenceReflection,
  ReflectionKind,
  type SignatureReflection,
} from 'typedoc'
import ts from 'typescript'
import { ENTRIES, ROOT } from './places.ts'

const LABEL =
  /^#{4,} (Call Signature|(?:Type )?Parameters|Type Declaration|Returns|Extends|Extended by|Inherited from|Overrides)$/gm

/** As headings, these would each be a result of the search, and hide the names. */
export function demoteLabels(markdown: string): string {
  return markdown.replace(LABEL, '<p class="label">$1</p>')
}

function rewriteSignature(context: Context, signature: SignatureReflection, node?: ts.Node): void {
  if (!node || !ts.isFunctionLike(node)) return
  const scope = context.withScope(signature)
  if (node.type) signature.type = context.converter.convertType(scope, node.type)
  signature.typeParameters?.forEach((parameter, i) => {
    const written = node.typeParameters?.[i]?.constraint
    if (written) parameter.type = context.converter.convertType(scope, written)
  })
  signature.parameters?.forEach((parameter, i) => {
    const written = node.parameters[i]?.type
    if (written) parameter.type = context.converter.convertType(scope, written)
  })
}

function rewriteProperty(context: Context, property: DeclarationReflection): void {
  const node = context.getSymbolFromReflection(property)?.declarations?.[0]
  if (!node || !ts.isPropertySignature(node) || !node.type) return
  property.type = context.converter.convertType(context, node.type)
}

/** Left to itself, TypeDoc spells out the whole field table behind a type such as `LightOptions`. */
export function keepTypesAsWritten(converter: Converter): void {
  converter.on(Converter.EVENT_CREATE_SIGNATURE, rewriteSignature)
  converter.on(Converter.EVENT_RESOLVE_BEGIN, (context) => {
    context.setActiveProgram(context.programs[0])
    for (const property of context.project.getReflectionsByKind(ReflectionKind.Property)) {
      if (property.isDeclaration() && String(property.type).includes('Field<')) rewriteProperty(context, property)
    }
  })
}

/** Every adapter would otherwise repeat all of `Attachment`, to which it links. */
export function dropInheritedMethods(project: ProjectReflection): void {
  const listed = project.getReflectionsByKind(ReflectionKind.Interface).map(({ name }) => name)
  const repeats = project
    .getReflectionsByKind(ReflectionKind.Method)
    .filter((method) => method.isDeclaration() && listed.includes(method.inheritedFrom?.name.split('.').at(-2) ?? ''))
  for (const method of repeats) project.removeReflection(method)
}

function linksTo(references: ReferenceReflection[]): CommentDisplayPart[] {
  return references.flatMap((reference, i) => [
    { kind: 'text', text: i === 0 ? '\n\nIt also exports ' : ', ' },
    { kind: 'inline-tag', tag: '@link', text: reference.name, target: reference.getTargetReflectionDeep() },
    { kind: 'text', text: i === references.length - 1 ? '.' : '' },
  ])
}

/** Names each page as a game imports it, and opens it with its file's first comment and what it shares with others. */
export function introduceEntries(project: ProjectReflection): void {
  for (const page of project.children ?? []) {
    const entry = ENTRIES.find(({ source }) => source === `src/${page.name}.ts`)
    if (!entry) throw new Error(`The package has no entry for ${page.name}.`)
    const [opening = ''] = /^(\/\/.*\n)+/.exec(readFileSync(join(ROOT, entry.source), 'utf8')) ?? []
    const shared = page.children?.filter((child) => child instanceof ReferenceReflection) ?? []
    page.name = entry.name
    page.comment = new Comment([{ kind: 'text', text: opening.replace(/^\/\/ /gm, '') }, ...linksTo(shared)])
    for (const reference of shared) project.removeReflection(reference)
  }
}
