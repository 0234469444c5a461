// What a house is made from. Plans are plain data, so a scenario can put a light behind each lit window.

/** The colour of the light in a room. */
export type Lamp = 'warm' | 'amber' | 'cool'

interface Hole {
  /** Its bottom centre, from the house's bottom left. */
  x: number
  y: number
  width: number
  height: number
  lamp?: Lamp
}

export interface WindowPlan extends Hole {
  kind: 'window'
  dressing?: 'curtains' | 'blind' | 'plant'
  shutters?: string
  flowers?: boolean
}

export interface DoorPlan extends Hole {
  kind: 'door'
  color: string
}

export interface ShopPlan extends Hole {
  kind: 'shop'
  trade: 'cafe' | 'books' | 'laundry'
  color: string
  sign: string
}

export interface HousePlan {
  name: string
  /** Of its left edge along the street. */
  left: number
  width: number
  eaves: number
  /** Chimneys included. */
  height: number
  wall: 'brick' | 'plaster' | 'stone'
  color: string
  trim: string
  roof: 'slate' | 'tile' | 'gable'
  openings: (WindowPlan | DoorPlan | ShopPlan)[]
}

/** The left edge of a pitched roof's chimney, from the house's own. */
export function chimneyLeft({ width, roof }: HousePlan): number {
  return width * (roof === 'tile' ? 0.12 : 0.68)
}
