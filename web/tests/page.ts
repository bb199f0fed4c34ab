// All of the browser tests, in one process, so that they share one Chromium.
import './odds.test';
import './bring.test';
import './edits.test';
import './walk.test';
import './sides.test';
import './club.test';
import './ground.test';
import './climb.test';
import './fight.test';
import './gm.test';
import './table.test';
import './fight-walk.test';
import './store.test';
import './safety.test';
import './layout.test';
import './seam.test';
