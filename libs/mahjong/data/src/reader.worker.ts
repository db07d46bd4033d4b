import '@angular/localize/init';
import type { OpenedLayouts } from '@parlour/mahjong/model';
import { importLanguage } from '@parlour/shared/languages';
import type { FilesToRead } from './read-files';

addEventListener('message', ({ data }: MessageEvent<FilesToRead>) => {
  // The page hears of an error that is reported, but not of a rejection.
  read(data).then((opened) => {
    postMessage(opened);
  }, reportError);
});

/** Some messages are read as their file loads, so the readers come after the language. */
async function read({ files, locale }: FilesToRead): Promise<OpenedLayouts> {
  await importLanguage(new Intl.Locale(locale).language).catch(() => null);
  $localize.locale = locale;
  const { readFiles } = await import('./read-files');
  return readFiles(files);
}
