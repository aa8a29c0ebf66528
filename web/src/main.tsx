import '@fontsource-variable/inter/wght.css';
import './styles/theme.css';
import './styles/controls.css';
import './styles/layout.css';
import './styles/stage.css';
import './styles/timeline.css';
import './styles/tables.css';
import './styles/findings.css';
import './styles/learn.css';
import './styles/play.css';
import './styles/batch.css';
import './styles/experiment.css';
import './styles/modes.css';
import { render } from 'preact';
import { App, startupError } from './app/app';
import { acceptDropsAndPastes } from './app/intake';
import { listenToKeys } from './app/keys';
import { followMode } from './app/mode';
import { keepRatingsCurrent } from './difficulty/ratings';
import { loadCatalog } from './engine/catalog';
import { keepExperimentRunning } from './experiment/running';
import { keepSurveyCurrent } from './heat/survey';
import { runSearchClock } from './learn/watching';
import { runPlayLoop } from './play/loop';
import { followAddress } from './scene/address';
import { messageOf } from './scene/notice';
import { keepRecordingsCurrent } from './scene/recordings';
import { keepResultsCurrent } from './scene/results';
import { runClock } from './view/clock';

async function start(): Promise<void> {
  await loadCatalog();
  keepResultsCurrent();
  keepRatingsCurrent();
  keepRecordingsCurrent();
  keepSurveyCurrent();
  keepExperimentRunning();
  listenToKeys();
  followAddress();
  runClock();
  runSearchClock();
  runPlayLoop();
  acceptDropsAndPastes();
}

followMode();
render(<App />, document.body);
start().catch((error) => {
  startupError.value = messageOf(error);
});
