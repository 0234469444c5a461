import type { HousePlan, WindowPlan } from '../art/house-plan'

function upstairs(x: number, more: Partial<WindowPlan> = {}): WindowPlan {
  return { kind: 'window', x, y: 3.75, width: 0.92, height: 1.42, ...more }
}

function downstairs(x: number, more: Partial<WindowPlan> = {}): WindowPlan {
  return { kind: 'window', x, y: 0.95, width: 1.05, height: 1.65, ...more }
}

const DOOR = { kind: 'door', y: 0.2, width: 0.95, height: 2 } as const

/** From left to right. The park lies between the cafe and the bookshop. */
export const HOUSES: HousePlan[] = [
  {
    name: 'stone-house',
    left: -23.4,
    width: 6,
    eaves: 6,
    height: 8.3,
    wall: 'stone',
    color: '#b3a88f',
    trim: '#cfc7b4',
    roof: 'slate',
    openings: [
      downstairs(1.3, { lamp: 'amber' }),
      { ...DOOR, x: 3.1, color: '#2f4a3c' },
      downstairs(4.8),
      upstairs(1.3),
      upstairs(3.1, { lamp: 'warm', dressing: 'blind' }),
      upstairs(4.8),
    ],
  },
  {
    name: 'laundry',
    left: -17.4,
    width: 5.2,
    eaves: 5.6,
    height: 7.9,
    wall: 'plaster',
    color: '#8fa5ac',
    trim: '#dcd8cc',
    roof: 'gable',
    openings: [
      {
        kind: 'shop',
        x: 2.7,
        y: 0,
        width: 4.1,
        height: 2.5,
        trade: 'laundry',
        color: '#31527a',
        sign: 'LAUNDRY',
        lamp: 'cool',
      },
      upstairs(1.55, { dressing: 'blind' }),
      upstairs(3.75, { lamp: 'warm', dressing: 'plant' }),
    ],
  },
  {
    name: 'brick-house',
    left: -12.2,
    width: 5.8,
    eaves: 5.8,
    height: 7.9,
    wall: 'brick',
    color: '#a3573d',
    trim: '#c4bba8',
    roof: 'slate',
    openings: [
      downstairs(1.2),
      downstairs(2.95, { lamp: 'warm', dressing: 'plant' }),
      { ...DOOR, x: 4.8, color: '#27466e', lamp: 'amber' },
      upstairs(1.2, { lamp: 'amber' }),
      upstairs(2.95, { dressing: 'blind' }),
      upstairs(4.8, { lamp: 'warm' }),
    ],
  },
  {
    name: 'cafe',
    left: -6.4,
    width: 6,
    eaves: 5.75,
    height: 7.7,
    wall: 'plaster',
    color: '#cfae78',
    trim: '#e2dac6',
    roof: 'gable',
    openings: [
      { kind: 'shop', x: 3.1, y: 0, width: 4.9, height: 2.55, trade: 'cafe', color: '#2c5445', sign: '', lamp: 'warm' },
      upstairs(1.45, { y: 4, height: 1.3, shutters: '#4a7266', flowers: true }),
      upstairs(4.65, { y: 4, height: 1.3, shutters: '#4a7266', flowers: true, lamp: 'amber' }),
    ],
  },
  {
    name: 'bookshop',
    left: 5.6,
    width: 5.2,
    eaves: 5.9,
    height: 7.9,
    wall: 'brick',
    color: '#8a6652',
    trim: '#b9b2a2',
    roof: 'tile',
    openings: [
      {
        kind: 'shop',
        x: 2.72,
        y: 0,
        width: 4.1,
        height: 2.45,
        trade: 'books',
        color: '#6a2630',
        sign: 'BOOKS',
        lamp: 'amber',
      },
      upstairs(1.9, { dressing: 'plant' }),
      upstairs(3.8, { lamp: 'cool', dressing: 'blind' }),
    ],
  },
  {
    name: 'cottage',
    left: 10.8,
    width: 5.4,
    eaves: 3.6,
    height: 6.1,
    wall: 'plaster',
    color: '#d2c6b4',
    trim: '#8c9a8a',
    roof: 'tile',
    openings: [
      { ...DOOR, x: 1.4, color: '#8a2c26', lamp: 'warm' },
      downstairs(3.7, { height: 1.4, shutters: '#5a6e8c', flowers: true, lamp: 'warm' }),
    ],
  },
  {
    name: 'end-house',
    left: 16.2,
    width: 7.2,
    eaves: 6,
    height: 8.3,
    wall: 'brick',
    color: '#96483a',
    trim: '#c4bba8',
    roof: 'slate',
    openings: [
      downstairs(1.5),
      { ...DOOR, x: 3.6, color: '#22262c' },
      downstairs(5.7, { lamp: 'amber' }),
      upstairs(1.5, { lamp: 'warm' }),
      upstairs(3.6),
      upstairs(5.7, { dressing: 'blind' }),
    ],
  },
]
