import '@testing-library/jest-dom';
import { fireEvent, render, screen } from '@testing-library/angular';
import { ReplayControls } from './replay-controls';

async function show(inputs = {}) {
  const on = {
    toggled: jest.fn(),
    stepped: jest.fn(),
    scrubbed: jest.fn(),
    speedChosen: jest.fn(),
  };
  await render(ReplayControls, {
    inputs: { step: 3, steps: 140, isPlaying: true, speed: 1, ...inputs },
    on,
  });
  return on;
}

const button = (name: string) => screen.getByRole('button', { name });

describe('the controls of a replay', () => {
  it.each([
    [true, 'Pause'],
    [false, 'Play'],
  ])('offer the opposite of what it is doing', async (isPlaying, name) => {
    const { toggled } = await show({ isPlaying });
    button(name).click();
    expect(toggled).toHaveBeenCalledTimes(1);
  });

  it('step by key, even from the slider', async () => {
    const { stepped } = await show();
    for (const key of ['.', ',']) fireEvent.keyDown(screen.getByRole('slider'), { key });
    expect(stepped.mock.calls).toEqual([[1], [-1]]);
  });

  it.each([
    [0, 'Step back'],
    [140, 'Step forward'],
  ])('mark, at step %d, that "%s" leads nowhere', async (step, name) => {
    await show({ step });
    expect(button(name)).toHaveAttribute('aria-disabled', 'true');
  });

  it('say the position in words, and scrub to another', async () => {
    const { scrubbed } = await show({ step: 120 });
    const slider = screen.getByRole('slider', { name: 'Position' });
    expect(slider).toHaveValue('120');
    expect(slider).toHaveAttribute('aria-valuetext', 'Step 120 of 140');
    fireEvent.input(slider, { target: { value: '77' } });
    expect(scrubbed).toHaveBeenCalledWith(77);
  });

  it('offer the speeds as a radio group', async () => {
    const { speedChosen } = await show({ speed: 2 });
    expect(screen.getByRole('radio', { name: '2×' })).toBeChecked();
    screen.getByRole('radio', { name: '0.5×' }).click();
    expect(speedChosen).toHaveBeenCalledWith(0.5);
  });
});
