import '@testing-library/jest-dom';
import { CURRENT_GUIDE } from '@parlour/arcade/catalogue';
import { render, screen, within } from '@testing-library/angular';
import user from '@testing-library/user-event';
import { Utilities } from './utilities';

const guide = { rules: ['Count to three.'], keys: [{ keys: ['C', '1'], action: 'Count' }] };

async function open(name: string, providers: object[] = []) {
  const on = { opened: jest.fn() };
  await render(Utilities, { on, providers });
  await user.click(screen.getByRole('button', { name }));
  await screen.findByRole('dialog');
  return on;
}

describe('the settings dialog', () => {
  const stored = (name: string) =>
    JSON.parse(localStorage.getItem(`parlour.player.guest.settings.${name}`)!);

  it.each([
    ['Theme', 'Dark', 'theme', 'dark'],
    ['Motion', 'Reduced', 'motion', 'reduced'],
    ['Mahjong tiles', 'Large print', 'tileSet', 'large-print'],
  ] as const)('changes "%s"', async (name, choice, setting, value) => {
    await open('Settings');
    await user.click(within(screen.getByRole('radiogroup', { name })).getByLabelText(choice));
    expect(stored(setting)).toBe(value);
  });

  it.each([
    ['Sound', 'sound', true],
    ['Shade blocked tiles', 'shadesBlocked', true],
    ['Single-key shortcuts', 'shortcuts', false],
  ] as const)('switches "%s"', async (name, setting, value) => {
    await open('Settings');
    await user.click(screen.getByRole('switch', { name, checked: !value }));
    expect(stored(setting)).toBe(value);
  });
});

describe('the help', () => {
  it("gives the game's rules and keys, then the common keys", async () => {
    await open('Help', [{ provide: CURRENT_GUIDE, useValue: guide }]);
    expect(screen.getByRole('dialog')).toHaveTextContent(
      /Count to three\..*Keys in this game\s*C 1 Count.*Keys in every game\s*P Esc Pause/,
    );
  });

  it('has the common keys alone outside a game', async () => {
    await open('Help');
    expect(screen.getAllByRole('heading', { level: 3 })).toHaveLength(1);
  });

  it('says when it opens, and closes on "Done"', async () => {
    const { opened } = await open('Help');
    await user.click(screen.getByRole('button', { name: 'Done' }));
    expect(opened).toHaveBeenCalledTimes(1);
    expect(screen.queryByRole('dialog')).toBeNull();
  });
});
