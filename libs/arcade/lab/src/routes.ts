import type { Routes } from '@angular/router';
import { provideLab } from '@parlour/lab/controller';
import type { Experiment } from '@parlour/shared/ui';
import { LabPage } from './lab-page';

/** The screen at `#/<game>/lab`. */
export function labRoutes(experiments: readonly Experiment[]): Routes {
  return [
    {
      path: '',
      title: $localize`Probability lab · Parlour`,
      providers: provideLab(),
      component: LabPage,
      data: { experiments },
    },
  ];
}
