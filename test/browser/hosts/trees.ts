// Random trees of sprites, built alike in each host that keeps a tree.
import alea from 'seedrandom/lib/alea.js'
import { paint } from './pictures'
import { HEIGHT, WIDTH } from './rigs'

const BLENDS = ['normal', 'add', 'multiply', 'screen']

/** What a test does to a host's objects. A parent of `undefined` is the level. */
export function builderOf(rig) {
  return rig.app ? pixiBuilder(rig) : phaserBuilder(rig)
}

function pixiBuilder({ PIXI, camera, spriteOf }) {
  const isOld = !!PIXI.BLEND_MODES
  return {
    sprite: (image, x, y, parent = camera) => parent.addChild(spriteOf(image, x, y)),
    group: (parent = camera) => parent.addChild(new PIXI.Container()),
    scale: (node, x, y) => node.scale.set(x, y),
    mirror: (node) => (node.scale.x *= -1),
    blend: (node, mode) => (node.blendMode = isOld ? PIXI.BLEND_MODES[mode.toUpperCase()] : mode),
    blendGroup: (node, mode) => isOld || (node.blendMode = mode),
    parentOf: (node) => node.parent,
    tint: (node, color) => (node.tint = color),
    remove: (node) => node.parent.removeChild(node),
    toFront: (node) => node.parent.addChild(node),
    mask(node, ...area) {
      const shape = new PIXI.Graphics()
      node.mask = camera.addChild(
        isOld ? shape.beginFill(0xffffff).drawRect(...area) : shape.rect(...area).fill('#fff'),
      )
      return shape
    },
    invert(node) {
      node.filters = [new PIXI.ColorMatrixFilter()]
      node.filters[0].negative(false)
    },
  }
}

function phaserBuilder({ Phaser, scene, imageOf }) {
  const put = (node, parent) => (parent?.add(node), node)
  return {
    sprite: (image, x, y, parent) => put(imageOf(image, x, y), parent),
    group: (parent) => put(scene.add.container(), parent),
    scale: (node, x, y) => node.setScale(x, y),
    mirror: (node) => node.setFlipX(true),
    blend: (node, mode) => node.setBlendMode(Phaser.BlendModes[mode.toUpperCase()]),
    blendGroup: (node, mode) => node.setBlendMode(Phaser.BlendModes[mode.toUpperCase()]),
    parentOf: (node) => node.parentContainer,
    tint: (node, color) => node.setTint?.(color),
    remove: (node) => (node.parentContainer?.remove(node), node.removeFromDisplayList()),
    toFront: (node) => (node.parentContainer ?? scene.children).bringToTop(node),
    mask(node, ...area) {
      const shape = scene.make
        .graphics({}, false)
        .fillStyle(0xffffff)
        .fillRect(...area)
      if (node.enableFilters) node.enableFilters().filters.external.addMask(shape)
      else node.setMask(shape.createGeometryMask())
      return shape
    },
    invert(node) {
      if (node.enableFilters) node.enableFilters().filters.external.addColorMatrix().colorMatrix.negative()
      else node.postFX.addColorMatrix().negative()
    },
  }
}

/** Returns its layers, in no order, and what changes the tree once more. */
export function growTree(rig, seed, staticShare) {
  const random = alea(seed)
  const build = builderOf(rig)
  const between = (low, high) => low + (high - low) * random()
  const oneOf = (items) => items[Math.floor(random() * items.length)]
  const color = () => Math.floor(random() * 0x1000000)
  const [layers, nodes, nested, masks] = [[], [], [], []]

  // Phaser 4's masks are filters. Each layer is filtered by itself, so under one its blend modes reach no other layer.
  let isFiltered = false

  const picture = () =>
    paint(40, 30, (context) => {
      for (const path of ['M0 0H40V30H0Z', 'M3 3L36 8L12 27Z', 'M20 2H38V14H20Z']) {
        const alpha = oneOf(['ff', 'ff', 'c0', '60'])
        Object.assign(context, { fillStyle: `#${color().toString(16).padStart(6, '0')}${alpha}` }).fill(
          new Path2D(path),
        )
      }
    })

  function vary(node, reach) {
    node.rotation = between(-reach, reach)
    build.scale(node, between(0.8, 1.3) * (reach > 1 ? oneOf([1, -1]) : 1), between(0.8, 1.3))
    if (random() < 0.3) node.alpha = between(0.3, 1)
    if (random() < 0.3) build.tint(node, color() | 0x606060)
    node.visible = random() > 0.08
    nodes.push(node)
  }

  function addSprite(parent) {
    const sprite = build.sprite(picture(), between(30, WIDTH - 30), between(25, HEIGHT - 25), parent)
    vary(sprite, 3)
    if (random() < 0.45 && !isFiltered) build.blend(sprite, oneOf(BLENDS))
    return sprite
  }

  // A layer lies wholly over the one that holds it, so only what that draws last is made one.
  function addBranch(parent, depth, isInLayer, isOnTop) {
    const isLeaf = depth === 3 || (depth > 0 && random() < 0.45)
    const node = isLeaf ? addSprite(parent) : build.group(parent)
    const isLayer = isInLayer ? isOnTop && random() < 0.3 : isLeaf || random() < 0.4
    const options = { static: random() < staticShare }
    if (isLayer) layers.splice(Math.floor(random() * (layers.length + 1)), 0, { source: node, options })
    if (isLayer && isInLayer) nested.push(node)
    if (isLeaf) return
    vary(node, 0.15)
    if (depth === 0 && random() < 0.3) masks.push(build.mask(node, between(10, 50), between(10, 40), 90, 70))
    if (depth === 0) isFiltered = !!node.filters?.external
    if (random() < 0.2 && !isFiltered) build.blendGroup(node, oneOf(BLENDS))
    const count = Math.ceil(2 + depth / 2)
    for (let i = 1; i <= count; i++)
      addBranch(node, depth + 1, isInLayer || isLayer, (isLayer || isOnTop) && i === count)
  }

  const holds = (ancestor, node) => !!node && (node === ancestor || holds(ancestor, build.parentOf(node)))
  for (let i = 0; i < 2; i++) addBranch(undefined, 0, false, false)
  function change() {
    const outer = layers.filter(({ source }) => nested.some((node) => holds(source, build.parentOf(node))))
    const free = nodes.filter((node) => !outer.some(({ source }) => holds(source, build.parentOf(node))))
    for (let i = 0; i < 3; i++) build.toFront(oneOf(free))
    oneOf(nodes).x += 9
    oneOf(nodes).alpha *= 0.5
    build.remove(oneOf(layers).source)
  }
  const clear = () => [...nodes.reverse(), ...masks].forEach((node) => node.destroy())
  return { layers, change, clear }
}
