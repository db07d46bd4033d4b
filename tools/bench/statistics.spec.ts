import { summarise } from './statistics';

it('p99 is the least time that 99% of the times do not exceed', () => {
  const times = Array.from({ length: 200 }, (_, index) => 200 - index);
  expect(summarise(times)).toEqual({ mean: 100.5, p99: 198, worst: 200 });
});

it('among fewer than a hundred times, p99 is the worst', () => {
  expect(summarise([9, 20, 1])).toEqual({ mean: 10, p99: 20, worst: 20 });
});
