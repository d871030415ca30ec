import { browserStorage } from './browser';
import { loadLastPage } from './pages';
import { start } from './start';
import './views/kit/oldBrowsers.css';

// `boot.js` has run by now, and may have said that this browser is too old.
if (!document.querySelector('#too-old')) {
  start();
  loadLastPage(browserStorage());
}
