import { browserStorage } from './browser';
import { loadLastPage } from './pages';
import { start } from './start';

/** Missing if `boot.js`, which has run by now, has said that this browser is too old. */
export const actor = document.querySelector('#too-old') ? undefined : start();

if (actor) loadLastPage(browserStorage());
