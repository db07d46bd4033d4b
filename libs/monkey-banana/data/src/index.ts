export { SeedDao } from './seed-dao';
