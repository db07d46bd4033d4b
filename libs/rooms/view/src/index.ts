export { HostSettings } from './host-settings';
export { Invitation } from './invitation';
export { PupilDialog } from './pupil-dialog';
export { PupilList } from './pupil-list';
export { Standings } from './standings';
export { describeDate, describeRefusal, nameOf, STATUS_NAMES } from './wording';
export { LineNotice } from './line-notice';
