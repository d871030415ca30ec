// Turns off costly work that no test looks at.
import React from 'react';

// React captures a stack trace for each new element until this counter passes its limit. It only adorns warnings.
Object.defineProperty(
  React['__CLIENT_INTERNALS_DO_NOT_USE_OR_WARN_USERS_THEY_CANNOT_UPGRADE'],
  'recentlyCreatedOwnerStacks',
  {
    get: () => Infinity,
    set() {},
  },
);

// After any change jsdom matches its whole default sheet again, for each element whose name a query computes.
// With no other sheet in the document, alike elements have the same style.
const compute = getComputedStyle;
const styles = new Map<string, CSSStyleDeclaration>();

globalThis.getComputedStyle = (element) => {
  const key = [element.tagName, ...['type', 'hidden', 'style'].map((name) => element.getAttribute(name) ?? '-')].join();
  if (!styles.has(key)) styles.set(key, compute(element.cloneNode() as Element));
  return styles.get(key);
};
