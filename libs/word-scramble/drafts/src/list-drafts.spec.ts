import { TestBed } from '@angular/core/testing';
import { KeptDao } from '@parlour/shared/storage';
import type { ListDraft } from '@parlour/word-scramble/model';
import { waitFor } from '@testing-library/angular';
import { LIST_DRAFTS } from './list-drafts';

const draft = (text: string): ListDraft => ({
  text,
  name: null,
  earlier: null,
  fileName: '',
  mode: 'classic',
  choices: {},
  replaces: null,
});

const reload = () => TestBed.resetTestingModule().inject(LIST_DRAFTS);

/** Waits until the database holds just these drafts. */
const expectStored = (...texts: string[]) =>
  waitFor(async () => {
    const stored = await TestBed.inject(KeptDao).all('drafts');
    expect(stored.map((each) => (each.draft as ListDraft).text).sort()).toEqual(texts);
  });

describe('a draft', () => {
  it('comes back after a reload, and is still one draft', async () => {
    reload().write(draft('crab'));
    await expectStored('crab');
    const drafts = reload();
    expect(drafts.resume()?.text).toBe('crab');
    drafts.write(draft('crab, gull'));
    await expectStored('crab, gull');
  });

  it('is offered beside the lists once other text has taken its place', async () => {
    const drafts = reload();
    drafts.write(draft('crab'));
    drafts.setAside();
    drafts.write(draft('gull'));
    await waitFor(() => expect(drafts.others()).toMatchObject([{ draft: { text: 'crab' } }]));

    drafts.resume(drafts.others()[0]);
    await waitFor(() => expect(drafts.others()).toMatchObject([{ draft: { text: 'gull' } }]));
    await expectStored('crab', 'gull');
  });

  it('is not lost when a tab takes up an older copy of it', async () => {
    const drafts = reload();
    const older = { id: 'a', draft: { ...draft('crab'), changedAt: 1 } };
    const newer = { id: 'a', draft: { ...draft('crab, gull'), changedAt: 2 } };
    await TestBed.inject(KeptDao).put('drafts', [newer]);
    drafts.resume(older);
    await waitFor(() => expect(drafts.others()).toEqual([newer]));
    await expectStored('crab', 'crab, gull');
  });

  it('goes once its list is stored, and stays if that fails', async () => {
    const drafts = reload();
    drafts.write(draft('crab'));
    drafts.discardAfter(Promise.resolve(false));
    drafts.write(draft('gull'));
    drafts.discardAfter(Promise.resolve(true));
    await expectStored('crab');
    expect(reload().resume()).toBeNull();
  });

  it('goes when all its text is deleted', async () => {
    const drafts = reload();
    drafts.write(draft('crab'));
    drafts.write(draft(''));
    await expectStored();
  });
});
