import { Box, Button, Flex, Text, type FlexProps } from '@chakra-ui/react';
import { CircleAlert, CircleCheck, Info, TriangleAlert, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { LoadFailure } from '../../domain/failure';

const TONES = {
  error: { palette: 'red', Icon: CircleAlert },
  warning: { palette: 'yellow', Icon: TriangleAlert },
  success: { palette: 'green', Icon: CircleCheck },
  info: { palette: 'blue', Icon: Info },
};

/** An error that appears below the fold of a phone must not go unseen. */
export const reveal = (element: HTMLElement | null): void => element?.scrollIntoView?.({ block: 'nearest' });

/** For a control that takes the place of the one that had the focus. */
export const takeFocus = (element: HTMLElement | null): void => element?.focus();

interface Props extends FlexProps {
  tone: keyof typeof TONES;
  title?: string;
  action?: { label: string; onClick: () => void };
  onDismiss?: () => void;
}

export function Notice({ tone, title, action, onDismiss, children, ...rest }: Props): ReactNode {
  const { palette, Icon } = TONES[tone];
  return (
    <Flex
      ref={tone === 'error' ? reveal : undefined}
      role={tone === 'error' ? 'alert' : 'status'}
      colorPalette={palette}
      bg="colorPalette.50"
      color="colorPalette.900"
      borderWidth="1px"
      borderColor="colorPalette.200"
      borderRadius="l2"
      textStyle="sm"
      align="center"
      ps="3"
      pe={action || onDismiss ? '1' : '3'}
      {...rest}
    >
      <Flex flex="1" minW="0" gap="2.5" py="3">
        <Box asChild flex="none" mt="0.5" color="colorPalette.700">
          <Icon size={16} />
        </Box>
        <Box minW="0">
          {title && <Text fontWeight="semibold">{title}</Text>}
          {children}
        </Box>
      </Flex>
      {action && (
        <Button size="sm" variant="ghost" color="inherit" ms="1" onClick={action.onClick}>
          {action.label}
        </Button>
      )}
      {onDismiss && (
        <Button size="sm" variant="ghost" color="inherit" px="0" aria-label="Dismiss" onClick={onDismiss}>
          <X />
        </Button>
      )}
    </Flex>
  );
}

export function Failure({ failure, onRetry }: { failure: LoadFailure; onRetry: () => void }): ReactNode {
  return (
    <Notice tone="error" title={failure.message} action={{ label: 'Retry', onClick: onRetry }}>
      {failure.detail}
    </Notice>
  );
}
