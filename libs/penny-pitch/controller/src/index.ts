export { PennyPitchController } from './penny-pitch.controller';
export { providePennyPitch } from './providers';
