// The outer page: the app in a frame, and the panel beside it.
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { pathOf, routeOfLink } from '../../../src/domain/pages';
import '../../../src/views/kit/fonts.css';
import { startBench } from '../state/bench';
import { keep, restore } from './keeping';
import './style.css';
import { Workbench } from './Workbench';

const bench = startBench(restore());
// The terminal prints it, so it may be typed into the wrong field before it is ever typed into the right one.
bench.send({ type: 'secret.typed', secret: String(import.meta.env.VITE_DEMO_PASSWORD) });
window.amanaWorkbench = bench;
window.addEventListener('pagehide', () => keep(bench.getSnapshot().context));

// A password link arrives after the #, and opens in the frame.
const link = routeOfLink(location.hash.slice(1));
history.replaceState(null, '', location.pathname);

createRoot(document.querySelector('#root') ?? document.body).render(
  <StrictMode>
    <Workbench bench={bench} address={link ? pathOf(link) : '/'} />
  </StrictMode>,
);
