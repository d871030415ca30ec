import type { ReactNode } from 'react';
import type { ActorRefFrom, AnyStateMachine } from 'xstate';
import type { Accordion as AccordionMachine } from '../../machines/kit/accordion';
import { useSnapshot, type ViewOf } from './actors';
import { Toggle } from './Collapsible';

interface Props<Panel extends AnyStateMachine> extends ViewOf<AccordionMachine<Panel>> {
  row: { id: number | string };
  title: string;
  /** Names the row for a screen reader. */
  about: string;
  children: (panel: ActorRefFrom<Panel>) => ReactNode;
}

export function AccordionRow<Panel extends AnyStateMachine>(props: Props<Panel>): ReactNode {
  const { actor, row, title, about, children } = props;
  const { open } = useSnapshot(actor).context;
  return (
    <>
      <Toggle
        open={open?.id === row.id}
        label={`${title} of ${about}`}
        onToggle={() => actor.send({ type: 'toggle', row })}
      >
        {title}
      </Toggle>
      {open?.id === row.id && children(open.panel)}
    </>
  );
}
