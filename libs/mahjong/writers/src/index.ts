export { writeDesktop } from './write-desktop';
export { writeKMahjongg } from './write-kmahjongg';
export { writeKyodai } from './write-kyodai';
export { toMah } from './write-mah';
