export { countBananas, countObstacles, countStars, countSteps } from './counts';
export { describeRefusal, summariseChase } from './wording';
