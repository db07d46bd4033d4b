export { HouseholdController } from './household.controller';
export { PlayerDialog } from './player-dialog';
export { PlayersPage } from './players-page';
