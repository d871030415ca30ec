import { Tabs as Chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';

interface Props<Value> {
  label: string;
  tabs: readonly { value: Value; label: ReactNode; disabled?: boolean }[];
  value: Value | undefined;
  onChange: (value: Value) => void;
  /** Many short tabs wrap onto further lines as chips. */
  chips?: boolean;
  /** The open tab's content. */
  children: ReactNode;
}

export function Tabs<Value extends string | number>(props: Props<Value>): ReactNode {
  const { label, tabs, value, onChange, chips = tabs.length > 4, children } = props;
  // By position, since a tab's key becomes part of an element's id, which cannot hold a space.
  const open = String(tabs.findIndex((tab) => tab.value === value));
  const choose = (key: string): void => {
    const chosen = tabs[Number(key)];
    if (chosen) onChange(chosen.value);
  };
  return (
    <Chakra.Root value={open} onValueChange={(tab) => choose(tab.value)} variant={chips ? 'subtle' : 'line'}>
      <Chakra.List aria-label={label} flexWrap="wrap" gap={chips ? '1' : '0'}>
        {tabs.map((tab, index) => (
          <Chakra.Trigger
            key={tab.value}
            value={String(index)}
            disabled={tab.disabled}
            h="11"
            px={{ base: '2.5', md: '4' }}
            whiteSpace="nowrap"
          >
            {tab.label}
          </Chakra.Trigger>
        ))}
      </Chakra.List>
      <Chakra.Content value={open}>{children}</Chakra.Content>
    </Chakra.Root>
  );
}

export const tabsNamed = <Name extends string>(names: readonly Name[]): { value: Name; label: Name }[] =>
  names.map((name) => ({ value: name, label: name }));
