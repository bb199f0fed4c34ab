// Where the page starts.
import { render } from 'preact';
import { App } from './app';
import { announce } from './parts/notice';
import { restAfterEachTap } from './parts/one-tap';
import { followTheme } from './parts/theme';
import './styles/type.css';
import './styles/theme.css';
import './styles/sides.css';
import './styles/shell.css';
import './styles/controls.css';
import './styles/charts.css';
import './styles/muster.css';
import './styles/rosters.css';
import './styles/editors.css';
import './styles/odds.css';
import './styles/climb.css';
import './styles/fight.css';
import './styles/stage.css';
import './styles/board.css';
import './styles/aftermath.css';

// A file that misses its target would otherwise take the page's place.
for (const kind of ['dragover', 'drop'] as const)
  addEventListener(kind, (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (kind === 'drop') announce('Drop a roster on one of the sides, and a fight on Your fights.');
  });

followTheme();
restAfterEachTap();
render(<App />, document.getElementById('page') ?? document.body);
