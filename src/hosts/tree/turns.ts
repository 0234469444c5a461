// How the pieces of a normal map are turned and mirrored on the screen.
import { mat2 } from 'gl-matrix'
import { turnCodeOf } from '../../gpu/turn'
import type { Tree } from './types'

const own = mat2.create()
/** For each depth in the tree, the transform down to there. */
const stack: mat2[] = []

function transformToScreen<Node extends object>(tree: Tree<Node>, node: Node, out: mat2): mat2 {
  mat2.identity(out)
  for (let at: Node | undefined = node; at; at = tree.parentOf(at)) mat2.multiply(out, tree.transformOf(at, own), out)
  return out
}

function visit<Node extends object>(
  tree: Tree<Node>,
  node: Node,
  depth: number,
  found: (picture: Node, code: number) => void,
): void {
  const pieces = tree.piecesOf(node)
  if (pieces.length === 0) return found(node, turnCodeOf(stack[depth]))
  for (let i = 0; i < pieces.length; i++) {
    mat2.multiply((stack[depth + 1] ??= mat2.create()), stack[depth], tree.transformOf(pieces[i], own))
    visit(tree, pieces[i], depth + 1, found)
  }
}

/** Calls `found` with each picture in a layer's map, and its code of gpu/turn.ts. */
export function forEachTurn<Node extends object>(
  tree: Tree<Node>,
  maps: readonly Node[],
  layer: Node,
  found: (picture: Node, code: number) => void,
): void {
  for (const map of maps) {
    transformToScreen(tree, tree.placeOfMap(map, layer), (stack[0] ??= mat2.create()))
    visit(tree, map, 0, found)
  }
}
