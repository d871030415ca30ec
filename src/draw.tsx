import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './views/App';
import type { AppActor } from './views/kit/actors';
import './views/kit/fonts.css';
import './views/kit/oldBrowsers.css';

export function draw(actor: AppActor): void {
  createRoot(document.querySelector('#root') ?? document.body).render(
    <StrictMode>
      <App actor={actor} />
    </StrictMode>,
  );
}
