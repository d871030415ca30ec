import { Box, Button, Stack } from '@chakra-ui/react';
import { ChevronDown, ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';

interface ToggleProps {
  open: boolean;
  onToggle: () => void;
  /** What a screen reader hears, where a list has many such buttons. */
  label?: string;
  children: ReactNode;
}

export function Toggle({ open, onToggle, label, children }: ToggleProps): ReactNode {
  return (
    <Button
      variant="ghost"
      colorPalette="gray"
      justifyContent="flex-start"
      h="auto"
      minH="11"
      px="2"
      py="1"
      whiteSpace="normal"
      textAlign="start"
      aria-expanded={open}
      aria-label={label}
      onClick={onToggle}
      _expanded={{ bg: 'transparent', _hover: { bg: 'bg.muted' } }}
    >
      {open ? <ChevronDown /> : <ChevronRight />}
      {children}
    </Button>
  );
}

interface Props {
  title: ReactNode;
  closed?: boolean;
  children: ReactNode;
}

/** Folds away what is already loaded. Where opening loads something, use the `accordion` machine. */
export function Collapsible({ title, closed, children }: Props): ReactNode {
  const [open, setOpen] = useState(!closed);
  return (
    <Stack gap="1" minW="0">
      <Toggle open={open} onToggle={() => setOpen(!open)}>
        {title}
      </Toggle>
      {open && <Box>{children}</Box>}
    </Stack>
  );
}
