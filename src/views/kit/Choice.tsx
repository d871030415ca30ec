import { chakra, Flex } from '@chakra-ui/react';
import { useId, type ReactNode } from 'react';
import { Problem, type Bound } from './Field';

interface Props extends Required<Bound> {
  label: string;
  /** Each value with its text. */
  options: Record<string, ReactNode>;
  disabled?: readonly string[];
  problem?: string;
}

/** A few options side by side, of which one is chosen. */
export function Choice({ label, options, value, onChange, disabled, problem }: Props): ReactNode {
  const name = useId();
  return (
    <chakra.fieldset minW="0">
      <chakra.legend mb="1.5" textStyle="sm" fontWeight="medium">
        {label}
      </chakra.legend>
      <Flex gap="2" wrap="wrap">
        {Object.entries(options).map(([each, text]) => (
          <chakra.label
            key={each}
            display="flex"
            flex="1 1 auto"
            alignItems="center"
            gap="2"
            minH="11"
            px="2.5"
            py="1.5"
            textStyle="sm"
            borderWidth="1px"
            borderColor="gray.300"
            borderRadius="l2"
            cursor="pointer"
            css={{
              '&:has(:checked)': { bg: 'green.50', borderColor: 'green.600' },
              '&:has(:disabled)': { opacity: 0.5, cursor: 'not-allowed' },
            }}
          >
            <chakra.input
              type="radio"
              name={name}
              checked={each === value}
              disabled={disabled?.includes(each)}
              onChange={() => onChange(each)}
              boxSize="4"
              flex="none"
              accentColor="green.700"
              focusVisibleRing="outside"
            />
            {text}
          </chakra.label>
        ))}
      </Flex>
      <Problem>{problem}</Problem>
    </chakra.fieldset>
  );
}
