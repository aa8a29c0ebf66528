import '@fontsource-variable/inter/wght.css';
import './styles/theme.css';
import './styles/controls.css';
import './styles/layout.css';
import './styles/stage.css';
import './styles/timeline.css';
import './styles/tables.css';
import { render } from 'preact';
import { App, startupError } from './app/app';
import { acceptDropsAndPastes } from './app/intake';
import { loadCatalog } from './engine/catalog';
import { followAddress } from './scene/address';
import { messageOf } from './scene/notice';
import { keepResultsCurrent } from './scene/results';
import { runClock } from './view/clock';

async function start(): Promise<void> {
  await loadCatalog();
  keepResultsCurrent();
  followAddress();
  runClock();
  acceptDropsAndPastes();
}

render(<App />, document.body);
start().catch((error) => {
  startupError.value = messageOf(error);
});
