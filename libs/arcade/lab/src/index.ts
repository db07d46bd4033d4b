export { labRoutes } from './routes';
