export { generateLayout, generateToOrder, type Generated, type Order } from './generate';
