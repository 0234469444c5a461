// Gives Tiled's XML the shape of its JSON, so that one reader serves both. Numbers and flags stay texts.
import type { TNode } from 'txml/txml'
import type { Data } from '../../ecs/check'

const LAYER_TAGS = ['layer', 'objectgroup', 'imagelayer', 'group']
const SHAPE_TAGS = ['ellipse', 'capsule', 'point', 'text']

function childrenOf(node: TNode | undefined, ...tags: string[]): TNode[] {
  return (node?.children ?? []).filter(
    (child): child is TNode => typeof child === 'object' && tags.includes(child.tagName),
  )
}

function childOf(node: TNode, tag: string): TNode | undefined {
  return childrenOf(node, tag)[0]
}

function textIn({ children }: TNode): string {
  return children.filter((child) => typeof child === 'string').join('')
}

function valueOf(node: TNode): unknown {
  const { type, value = textIn(node) } = node.attributes
  if (type === 'class') return Object.fromEntries(propertiesOf(node).map((member) => [member.name, member.value]))
  if (type === 'list') return childrenOf(node, 'item').map(valueOf)
  if (type === 'bool') return value === 'true'
  return type === 'int' || type === 'float' ? Number(value) : value
}

function propertiesOf(node: TNode): Data[] {
  return childrenOf(childOf(node, 'properties'), 'property').map((each) => ({
    ...each.attributes,
    value: valueOf(each),
  }))
}

function common(node: TNode): Data {
  return { ...node.attributes, properties: propertiesOf(node) }
}

function imageOf(node: TNode): Data {
  const image = childOf(node, 'image')
  if (!image) return {}
  const { source, width, height, trans } = image.attributes
  const isEmbedded = !!childOf(image, 'data')
  return { image: source, imagewidth: width, imageheight: height, transparentcolor: trans, isEmbedded }
}

function pointsOf(node: TNode | undefined): Data[] | undefined {
  const pairs = node?.attributes.points?.trim().split(/\s+/)
  return pairs?.map((pair) => pair.split(',')).map(([x, y]) => ({ x, y }))
}

function objectOf(node: TNode): Data {
  const object = common(node)
  for (const { tagName } of childrenOf(node, ...SHAPE_TAGS)) object[tagName] = true
  for (const line of childrenOf(node, 'polygon', 'polyline')) object[line.tagName] = pointsOf(line)
  return object
}

function cellsOf(node: TNode, encoding: unknown): unknown {
  return encoding ? textIn(node) : childrenOf(node, 'tile').map(({ attributes }) => Number(attributes.gid ?? 0))
}

function dataOf(node: TNode | undefined): Data {
  if (!node) return {}
  const { encoding, compression } = node.attributes
  const chunks = childrenOf(node, 'chunk').map((chunk) => ({ ...chunk.attributes, data: cellsOf(chunk, encoding) }))
  return { encoding, compression, chunks, data: cellsOf(node, encoding) }
}

function layerOf(node: TNode): Data {
  return {
    ...common(node),
    ...imageOf(node),
    ...dataOf(childOf(node, 'data')),
    type: node.tagName === 'layer' ? 'tilelayer' : node.tagName,
    objects: childrenOf(node, 'object').map(objectOf),
    layers: childrenOf(node, ...LAYER_TAGS).map(layerOf),
  }
}

function tileOf(node: TNode): Data {
  return {
    ...common(node),
    ...imageOf(node),
    objectgroup: childrenOf(node, 'objectgroup').map(layerOf)[0],
    animation: childrenOf(childOf(node, 'animation'), 'frame').map(({ attributes }) => attributes),
  }
}

function tilesetOf(node: TNode): Data {
  const tileoffset = childOf(node, 'tileoffset')?.attributes
  return { ...common(node), ...imageOf(node), type: 'tileset', tileoffset, tiles: childrenOf(node, 'tile').map(tileOf) }
}

export function fromXml(root: TNode): Data {
  const type = root.tagName
  if (type === 'tileset') return tilesetOf(root)
  const tilesets = childrenOf(root, 'tileset').map(tilesetOf)
  if (type === 'template') return { type, tileset: tilesets[0], object: childrenOf(root, 'object').map(objectOf)[0] }
  return { ...common(root), type, tilesets, layers: childrenOf(root, ...LAYER_TAGS).map(layerOf) }
}
