import { type Check, checkValue, isData, isOpaque } from '../ecs/check'
import { text } from '../ecs/fields'
import { MOST_FAULTS, joinPath, quote } from '../errors'

const MOST_IMAGES = 10_000

const IMAGE_NAME = text("An image's name.")
export const IMAGE_FILE = { ...text("An image's file, relative to the scenario's."), max: 4096 }

/** Any name will do, "__proto__" included: the copy is made of own properties. */
export const checkImages: Check<Readonly<Record<string, string>>> = (input, path, faults) => {
  const names = isData(input) ? Object.keys(input) : []
  if (!isData(input) || isOpaque(input) || names.length > MOST_IMAGES) {
    const message = `${quote(input)} is not a set of at most ${MOST_IMAGES} files, such as { "wall": "wall.png" }.`
    faults.push({ code: names.length > MOST_IMAGES ? 'too-large' : 'bad-value', path, message })
    return {}
  }
  const taken = new Set<string>()
  const entries = names.flatMap((name) => {
    if (faults.length >= MOST_FAULTS) return []
    const at = joinPath(path, name)
    checkValue(IMAGE_FILE, input[name], at, faults) // the file's name must stay as the disk has it
    const clean = checkValue(IMAGE_NAME, name, at, faults)
    if (clean && taken.has(clean)) {
      const message = `${quote(name)} is given twice, with its accents stored in two ways. Keep one.`
      faults.push({ code: 'conflict', path: at, message })
    }
    taken.add(clean)
    return [[clean, input[name]]]
  })
  return Object.freeze(Object.fromEntries(entries))
}
