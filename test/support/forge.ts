import { pack, unpack } from '../../src/world/snapshot/format'

/** A snapshot with a sound checksum, after a change to its header or its body: what another release might write. */
export function forge(bytes, change) {
  const { header, body } = unpack(bytes.slice())
  const more = change(header, body)
  return pack(header, [body, ...(Array.isArray(more) ? more : [])])
}

export const sectionOf = (header, name) => header.sections.find(([other]) => other === name)
