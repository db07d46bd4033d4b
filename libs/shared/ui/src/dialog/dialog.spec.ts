import '@testing-library/jest-dom';
import { Component, input, output, signal } from '@angular/core';
import { render, screen } from '@testing-library/angular';
import user from '@testing-library/user-event';
import { Dialog } from './dialog';

@Component({
  imports: [Dialog],
  template: `
    <button (click)="isOpen.set(true)">Open</button>
    @if (isOpen()) {
      <pl-dialog heading="Leave?" (dismissed)="dismissed.emit()">
        <p>The game will be lost.</p>
        <p><button (click)="isOpen.set(false)">Withdraw</button><button>More</button></p>
        <button [attr.data-first-focus]="hasDefault() ? '' : null">Stay</button>
      </pl-dialog>
    }
  `,
})
class Opener {
  readonly hasDefault = input(false);
  readonly dismissed = output();
  readonly isOpen = signal(false);
}

const button = (name: string) => screen.getByRole('button', { name });
const box = () => screen.getByRole<HTMLDialogElement>('alertdialog', { name: 'Leave?' });

async function open(hasDefault = false) {
  const dismissed = jest.fn();
  await render(Opener, { inputs: { hasDefault }, on: { dismissed } });
  await user.click(button('Open'));
  return { dismissed };
}

describe('a dialog', () => {
  it('opens with its message read out', async () => {
    await open();
    expect(box()).toHaveAccessibleDescription(/^The game will be lost\./);
  });

  it('starts on its heading, so that a stray Enter or Space does not close it', async () => {
    await open();
    await user.keyboard('{Enter} ');
    expect(screen.getByRole('heading', { name: 'Leave?' })).toHaveFocus();
    expect(box()).toBeVisible();
  });

  it('starts on the button that asks for the focus, if there is one', async () => {
    await open(true);
    expect(button('Stay')).toHaveFocus();
  });

  it('closes at once on an answer, which is not a dismissal', async () => {
    const { dismissed } = await open();
    await user.click(button('Stay'));
    expect(screen.queryByRole('alertdialog')).toBeNull();
    expect(dismissed).not.toHaveBeenCalled();
  });

  it('stays open when a button in its message is pressed', async () => {
    await open();
    await user.click(button('More'));
    expect(box()).toBeVisible();
  });

  it('is dismissed when the browser closes it, as Escape does', async () => {
    const { dismissed } = await open();
    box().close();
    expect(dismissed).toHaveBeenCalledTimes(1);
  });

  it('hands the focus back when it is taken out of the page', async () => {
    await open();
    await user.click(button('Withdraw'));
    expect(button('Open')).toHaveFocus();
  });
});
