export { DraftController } from './draft.controller';
