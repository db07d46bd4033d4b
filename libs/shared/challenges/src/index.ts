export { challengeLink, readChallenge, type ReceivedChallenge } from './challenge';
