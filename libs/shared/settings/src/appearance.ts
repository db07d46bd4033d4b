import {
  DOCUMENT,
  effect,
  inject,
  provideEnvironmentInitializer,
  type EnvironmentProviders,
  type Signal,
} from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { fromEvent, map } from 'rxjs';
import { Settings } from './settings';

/**
 * Keeps `data-theme` (light or dark) and `data-motion` (full or reduced) on the root element.
 * "System" is settled here, so that a style sheet has one question to ask and not two.
 */
export function provideAppearance(): EnvironmentProviders {
  return provideEnvironmentInitializer(() => {
    const { theme, motion } = inject(Settings);
    const root = inject(DOCUMENT).documentElement;
    const prefersDark = watchMedia('(prefers-color-scheme: dark)');
    const prefersCalm = watchMedia('(prefers-reduced-motion: reduce)');
    effect(() => {
      root.setAttribute('data-theme', settle(theme(), prefersDark() ? 'dark' : 'light'));
      root.setAttribute('data-motion', settle(motion(), prefersCalm() ? 'reduced' : 'full'));
    });
  });
}

function settle(setting: string, ofDevice: string): string {
  return setting === 'system' ? ofDevice : setting;
}

function watchMedia(query: string): Signal<boolean> {
  const media = matchMedia(query);
  return toSignal(fromEvent(media, 'change').pipe(map(() => media.matches)), {
    initialValue: media.matches,
  });
}
