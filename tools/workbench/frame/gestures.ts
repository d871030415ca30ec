// What the tester presses, types and chooses, in the screen's own words.
import type { Observation } from '../state/events';
import { HIDDEN, namesSecret } from '../state/secrets';

type TextField = HTMLInputElement | HTMLTextAreaElement;

const PRESSABLE = 'button, a, summary, [role=button], [role=tab], [role=menuitem]';

const oneLine = (text: string): string => text.replaceAll(/\s+/g, ' ').trim();

function labelOf(control: HTMLElement): string {
  const [label = control] = (control as Partial<TextField>).labels ?? [];
  return oneLine(control.ariaLabel ?? label.innerText);
}

const isTextField = (target: unknown): target is TextField =>
  target instanceof HTMLTextAreaElement ||
  (target instanceof HTMLInputElement && !['checkbox', 'radio', 'file'].includes(target.type));

/** The type alone would not do, since Show password makes it `text`. */
const holdsSecret = (field: TextField): boolean => [field.type, field.autocomplete, labelOf(field)].some(namesSecret);

function pressOf(target: EventTarget | null): string | undefined {
  if (target instanceof HTMLInputElement && target.type === 'radio') return `Choose “${labelOf(target)}”`;
  if (target instanceof HTMLInputElement && target.type === 'checkbox')
    return `${target.checked ? 'Tick' : 'Untick'} “${labelOf(target)}”`;
  const control = target instanceof Element ? target.closest<HTMLElement>(PRESSABLE) : null;
  return control ? `Press “${labelOf(control)}”` : undefined;
}

function typingIn(field: TextField): string {
  if (!field.value) return `Empty “${labelOf(field)}”`;
  return `Type ${holdsSecret(field) ? HIDDEN : `“${oneLine(field.value)}”`} into “${labelOf(field)}”`;
}

function choiceIn(target: EventTarget | null): string | undefined {
  if (target instanceof HTMLSelectElement) return `Choose “${target.selectedOptions[0]?.text}” in “${labelOf(target)}”`;
  return target instanceof HTMLInputElement && target.files?.[0]
    ? `Attach “${target.files[0].name}” to “${labelOf(target)}”`
    : undefined;
}

/** Only the keys that act without a click or any typing. Enter in a form clicks its button. */
function keystrokeOf({ key, target }: KeyboardEvent): string | undefined {
  const steers =
    target instanceof Element && target.closest('[role=menu], [role=tablist]') && /^(Arrow|Enter|Home|End)/.test(key);
  const entersAlone =
    key === 'Enter' && target instanceof HTMLInputElement && !target.form?.querySelector('[type=submit]');
  return key === 'Escape' || steers || entersAlone ? `Press the ${key} key` : undefined;
}

/** Call it before the app starts. Its listeners then run first, and each action is recorded before what it causes. */
export function watchTester(report: (observation: Observation) => void): void {
  function record<Type extends keyof WindowEventMap>(
    type: Type,
    describe: (event: WindowEventMap[Type]) => string | undefined,
  ): void {
    const listener = (event: WindowEventMap[Type]): void => {
      const action = describe(event);
      const field = type === 'input' && isTextField(event.target) ? labelOf(event.target) : undefined;
      if (action) report({ type: 'tester.acted', action, field });
    };
    window.addEventListener(type, listener, { capture: true });
  }
  record('click', ({ target }) => pressOf(target));
  record('input', ({ target }) => (isTextField(target) ? typingIn(target) : choiceIn(target)));
  record('keydown', keystrokeOf);
  record('drop', ({ dataTransfer }) => dataTransfer?.files[0] && `Drop the file “${dataTransfer.files[0].name}”`);
  // A link to a section of the same page makes an entry without a route.
  record('popstate', ({ state }) => (state ? "Press the browser's Back or Forward" : undefined));

  // `change` comes once a field is left or submitted, so it gives a whole secret and not each beginning of it.
  window.addEventListener(
    'change',
    ({ target }) =>
      isTextField(target) && holdsSecret(target) && report({ type: 'secret.typed', secret: oneLine(target.value) }),
    { capture: true },
  );
}
