import { LANGUAGES } from '@parlour/shared/languages';
import type { Setting } from './setting';

/** The language of the screens. `system` follows the browser. */
export const LANGUAGE: Setting<string> = {
  key: 'settings.language',
  label: $localize`Language`,
  noun: $localize`language`,
  initial: 'system',
  choices: [
    { value: 'system', label: $localize`System` },
    ...Object.entries(LANGUAGES).map(([value, label]) => ({ value, label, language: value })),
  ],
};

/** `system` follows the device. */
export const THEME: Setting<'system' | 'light' | 'dark'> = {
  key: 'settings.theme',
  label: $localize`Theme`,
  noun: $localize`theme`,
  initial: 'system',
  choices: [
    { value: 'system', label: $localize`System` },
    { value: 'light', label: $localize`Light` },
    { value: 'dark', label: $localize`Dark` },
  ],
};

/** Whether things may be animated. `system` follows the device. */
export const MOTION: Setting<'system' | 'full' | 'reduced'> = {
  key: 'settings.motion',
  label: $localize`Motion`,
  noun: $localize`motion`,
  initial: 'system',
  choices: [
    { value: 'system', label: $localize`System` },
    { value: 'full', label: $localize`Full` },
    { value: 'reduced', label: $localize`Reduced` },
  ],
};

/** The arcade is silent until asked. */
export const SOUND: Setting<boolean> = {
  key: 'settings.sound',
  label: $localize`Sound`,
  noun: $localize`sound`,
  initial: false,
  detail: $localize`Little sounds as you play`,
};

/** Off, a letter does nothing by itself, which speech input needs. */
export const SHORTCUTS: Setting<boolean> = {
  key: 'settings.shortcuts',
  label: $localize`Single-key shortcuts`,
  noun: $localize`shortcuts`,
  initial: true,
  detail: $localize`Such as P to pause`,
};
