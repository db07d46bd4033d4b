export { provideLiveText } from './live-text';
export { StrayInputGuard } from './stray-input-guard';
export { ForgivingAddresses } from './forgiving-addresses';
export { changeLanguage } from './language.effects';
export { trustOwnScripts } from './trusted-scripts';
export { fetchScripts, inBackground, isFetchingScripts } from './fetch-scripts';
