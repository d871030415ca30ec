import '@testing-library/jest-dom/vitest';
import { cleanup, configure } from '@testing-library/react';
import React from 'react';
import { afterEach, beforeEach } from 'vitest';
import { failOnWarnings } from '../support/warnings';

// jsdom lays nothing out, so it cannot tell what is visible: the browser tests do.
configure({ defaultHidden: true });

Object.assign(globalThis, {
  IS_REACT_ACT_ENVIRONMENT: true,
  ResizeObserver: class {
    observe() {}
    unobserve() {}
    disconnect() {}
  },
});
Object.assign(URL, { createObjectURL: (file: File) => `blob:${file.name}`, revokeObjectURL() {} });
// A dialog gives the focus only to an element that has a box.
Object.assign(Element.prototype, { scrollTo() {}, getClientRects: () => [new DOMRect()] });

// With no styles on the page, only these decide how an element is displayed. jsdom would match its whole default sheet
// against every element whose name a query reads.
const styles = new Map<string, CSSStyleDeclaration>();
const computeStyle = window.getComputedStyle;
window.getComputedStyle = globalThis.getComputedStyle = (element) => {
  const kind = [element.tagName, ...['type', 'hidden', 'style'].map((name) => element.getAttribute(name))].join();
  if (!styles.has(kind)) styles.set(kind, computeStyle(element));
  return styles.get(kind);
};

// React captures a stack for every element, up to this count, to say in a warning who made it. That is a sixth of a run.
Object.defineProperty(
  React['__CLIENT_INTERNALS_DO_NOT_USE_OR_WARN_USERS_THEY_CANNOT_UPGRADE'],
  'recentlyCreatedOwnerStacks',
  {
    get: () => Infinity,
    set() {},
  },
);

beforeEach(failOnWarnings);
afterEach(cleanup);
