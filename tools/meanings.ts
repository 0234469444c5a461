// A field's description serves the schema and the reference, which are made from the source. A game never shows it,
// so the build empties every text that is given as a `meaning`. The command's own are its help, and stay.
import { join, sep } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { Options } from 'tsup'
import ts from 'typescript'

const SOURCE = fileURLToPath(new URL('../src', import.meta.url))

function isMeaning(node: ts.Node, checker: ts.TypeChecker): boolean {
  const { parent } = node
  if (ts.isPropertyAssignment(parent)) return parent.initializer === node && parent.name.getText() === 'meaning'
  if (!ts.isCallExpression(parent) || !ts.isIdentifier(parent.expression)) return false
  const [signature] = checker.getTypeAtLocation(parent.expression).getCallSignatures()
  return signature?.parameters[parent.arguments.indexOf(node as ts.Expression)]?.name === 'meaning'
}

function withoutMeanings(file: ts.SourceFile, checker: ts.TypeChecker): string {
  let code = ''
  let copied = 0
  const visit = (node: ts.Node): void => {
    const isText = ts.isStringLiteralLike(node) || ts.isTemplateExpression(node)
    if (!isText || !isMeaning(node, checker)) return ts.forEachChild(node, visit)
    code += `${file.text.slice(copied, node.getStart())}''`
    copied = node.end
  }
  visit(file)
  return code + file.text.slice(copied)
}

export const dropMeanings: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'drop-meanings',
  setup(build) {
    let program: ts.Program
    build.onStart(() => {
      const options = { moduleResolution: ts.ModuleResolutionKind.Bundler, noLib: true, types: [] }
      program = ts.createProgram(ts.sys.readDirectory(SOURCE, ['.ts']), options)
    })
    build.onLoad({ filter: /\.ts$/ }, ({ path }) => {
      const file = path.startsWith(join(SOURCE, 'cli') + sep) ? undefined : program.getSourceFile(path)
      return file && { contents: withoutMeanings(file, program.getTypeChecker()), loader: 'ts' }
    })
  },
}
