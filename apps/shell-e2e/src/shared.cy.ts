// What all games have in common. Cypress takes seconds to open a spec, so these parts make one.
import './shared/accessibility';
import './shared/daily-and-challenge';
import './shared/lab';
import './shared/saves';
import './shared/scores';
import './shared/settings';
import './shared/your-data';
