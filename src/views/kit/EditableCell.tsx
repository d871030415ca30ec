import { Box, chakra, HStack, Text } from '@chakra-ui/react';
import { Check, X } from 'lucide-react';
import { useEffect, useId, useRef, type ReactNode } from 'react';
import { Input, VERBATIM } from './Field';
import { Submits } from './Form';
import { takeFocus } from './Notice';
import { QuietButton } from './QuietButton';

export interface CellEditor {
  text: string;
  busy: boolean;
  onChange: (text: string) => void;
  onSave: () => void;
  onCancel: () => void;
}

interface Props {
  /** Names the cell, such as "Amount in row 4". */
  label: string;
  shown: string;
  problems: string[];
  warnings: string[];
  /** Without it the cell is plain text. */
  onEdit?: () => void;
  /** Given while the cell is being corrected. */
  editor?: CellEditor;
}

function Editor({ label, text, busy, onChange, onSave, onCancel }: CellEditor & { label: string }): ReactNode {
  return (
    <Submits onSubmit={onSave} onKeyDown={({ key }) => key === 'Escape' && onCancel()}>
      <HStack gap="1">
        <Input
          aria-label={label}
          ref={takeFocus}
          minW={{ md: '36' }}
          readOnly={busy}
          value={text}
          onChange={(event) => onChange(event.target.value)}
          {...VERBATIM}
        />
        <QuietButton type="submit" size="sm" px="0" aria-label="Save correction" loading={busy}>
          <Check />
        </QuietButton>
        <QuietButton size="sm" px="0" aria-label="Cancel correction" disabled={busy} onClick={onCancel}>
          <X />
        </QuietButton>
      </HStack>
    </Submits>
  );
}

/** A table's cell that is corrected where it stands. A bad one is red, with its reason under it. */
export function EditableCell({ label, shown, problems, warnings, onEdit, editor }: Props): ReactNode {
  const id = useId();
  const button = useRef<HTMLButtonElement>(null);
  const isEditing = editor !== undefined;
  // The focus comes back to the cell when its editor goes.
  useEffect(() => (isEditing ? () => queueMicrotask(() => button.current?.focus()) : undefined), [isEditing]);

  const look = {
    display: 'block',
    minH: { base: '11', md: '8' },
    minW: '11',
    // Clear of the bars that stay at the top and the bottom of the page.
    scrollMarginY: '24',
    px: '1.5',
    ms: { base: 'auto', md: '-1.5' },
    w: { md: 'calc(100% + 0.75rem)' },
    alignContent: 'center',
    textAlign: 'inherit',
    borderRadius: 'l1',
    ...(problems.length > 0 && { bg: 'red.100', color: 'red.900', fontWeight: 'semibold' }),
  } as const;
  const value = onEdit ? (
    <chakra.button
      ref={button}
      {...look}
      cursor="text"
      focusVisibleRing="outside"
      _hover={{ shadow: 'inset 0 0 0 1px {colors.gray.400}' }}
      aria-label={`Correct ${label}: ${shown || 'empty'}`}
      aria-describedby={id}
      onClick={onEdit}
    >
      {shown}
    </chakra.button>
  ) : (
    <Box {...look}>{shown}</Box>
  );
  return (
    <Box>
      {editor ? <Editor label={label} {...editor} /> : value}
      <Box id={id} textStyle="xs" _empty={{ display: 'none' }} minW={{ md: '44' }} mt="0.5">
        {problems.map((problem) => (
          <Text key={problem} color="fg.error">
            {problem}
          </Text>
        ))}
        {warnings.map((warning) => (
          <Text key={warning} color="yellow.800">
            Warning: {warning}
          </Text>
        ))}
      </Box>
    </Box>
  );
}
