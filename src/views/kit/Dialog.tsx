import { Box, Dialog as Chakra, Portal } from '@chakra-ui/react';
import { X } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { Submits } from './Form';
import { QuietButton } from './QuietButton';

interface Props {
  title: string;
  subtitle?: ReactNode;
  size?: 'sm' | 'md' | 'lg';
  /** Escape and the cross ask for this. The machine decides whether it closes. */
  onClose: () => void;
  /** Makes the dialog a form, so that Enter works. */
  onSubmit?: () => void;
  /** While writing, the cross is disabled. */
  busy?: boolean;
  footer?: ReactNode;
  children: ReactNode;
}

/** Where Enter does what the dialog is for. */
const focusOf = (
  content: HTMLElement | null,
  choices = ['[data-autofocus]', 'input:not([type=search])', '[type=submit]'],
): HTMLElement | null => choices.map((choice) => content?.querySelector<HTMLElement>(choice)).find(Boolean) ?? content;

/** Open for as long as it is rendered. On a phone it stands at the bottom, within a thumb's reach. */
export function Dialog({ title, subtitle, size = 'md', onClose, onSubmit, busy, footer, children }: Props): ReactNode {
  const padding = { base: '4', md: '6' };
  const content = useRef<HTMLDivElement>(null);
  const step = useRef(title);
  // A new title is a new step, and the button that led to it has gone.
  useEffect(() => {
    if (step.current !== title) focusOf(content.current, ['[data-autofocus]'])?.focus();
    step.current = title;
  }, [title]);
  return (
    // A stray tap beside the dialog must not throw away what was typed.
    <Chakra.Root
      open
      onOpenChange={onClose}
      closeOnInteractOutside={false}
      initialFocusEl={() => focusOf(content.current)}
      size={size}
      scrollBehavior="inside"
    >
      <Portal>
        <Chakra.Backdrop />
        <Chakra.Positioner alignItems={{ base: 'flex-end', md: 'flex-start' }}>
          <Chakra.Content
            ref={content}
            my={{ base: '0', md: '12' }}
            maxH={{ base: '96dvh', md: 'calc(100% - 6rem)' }}
            borderBottomRadius={{ base: '0', md: 'l3' }}
          >
            <Chakra.Header ps={padding} pe="14" pt="5" pb="3">
              <Box minW="0">
                <Chakra.Title>{title}</Chakra.Title>
                {subtitle && <Chakra.Description>{subtitle}</Chakra.Description>}
              </Box>
            </Chakra.Header>
            <Submits onSubmit={() => onSubmit?.()} display="flex" flexDirection="column" minH="0">
              {/* Focusable, so that the keyboard can scroll one that holds only text. */}
              <Chakra.Body key={title} px={padding} pb="5" tabIndex={0} focusVisibleRing="inside">
                {children}
              </Chakra.Body>
              {footer && (
                <Chakra.Footer
                  px={padding}
                  py="3"
                  gap="2"
                  borderTopWidth="1px"
                  flexWrap="wrap"
                  mdDown={{ '& > *': { flexGrow: 1 } }}
                >
                  {footer}
                </Chakra.Footer>
              )}
            </Submits>
            <QuietButton
              aria-label="Close dialog"
              variant="ghost"
              position="absolute"
              top="3"
              right="2"
              px="0"
              disabled={busy}
              onClick={onClose}
            >
              <X />
            </QuietButton>
          </Chakra.Content>
        </Chakra.Positioner>
      </Portal>
    </Chakra.Root>
  );
}
