const DARK = {
  floor: '#292b36',
  wall: '#e9ddc7',
  grid: '#ffffff',
  furniture: '#4b4431',
  cushion: '#5d553d',
  outline: '#a1977a',
  platform: '#454a5c',
  hole: '#0a0b0e',
  seat: '#3f5b4b',
  ink: '#ffffff',
  accent: '#f5d683',
  bad: '#ff6b6b',
  /** From weak to strong. */
  heat: ['#292b36', '#3a2d31', '#57312b', '#784827', '#9b6f2e'],
}

export type Palette = typeof DARK

export const PALETTES: Record<'dark' | 'light', Palette> = {
  dark: DARK,
  light: {
    floor: '#f7f6f3',
    wall: '#3b3f49',
    grid: '#000000',
    furniture: '#d9cfb0',
    cushion: '#e7dfc6',
    outline: '#786d4c',
    platform: '#d3d7e2',
    hole: '#55585f',
    seat: '#8fb5a0',
    ink: '#1d2027',
    accent: '#8a6100',
    bad: '#d23434',
    heat: ['#f4f5f8', '#f8efe6', '#fae0c8', '#f8cfa0', '#f3bf6c'],
  },
}
