// What Mahjong may import before a file is opened. The main index brings every reader with it.
export { writeKMahjongg } from './write-kmahjongg';
