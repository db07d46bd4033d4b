export { ReplayControls } from './replay-controls';
