import { labCsv } from './lab-csv';

it('the CSV has the figures of the table', () => {
  const trial = { chances: [1 / 3, 2 / 3], run: () => 0 };
  const experiment = {
    id: 'a',
    name: '',
    question: '',
    watched: 0,
    heading: 'Result',
    labels: ['Tie', 'No tie'],
    trial,
  };
  expect(labCsv(experiment, [4, 6]).split('\r\n')).toEqual([
    '\uFEFF"Result","Expected","Observed","Expected %","Observed %"',
    '"Tie",3.33,4,33.33,40',
    '"No tie",6.67,6,66.67,60',
    '',
  ]);
});
