import { Box, Center, chakra, HStack, Text } from '@chakra-ui/react';
import { Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { useDropzone } from 'react-dropzone';
import { Field } from './Field';

interface Props {
  label: string;
  hint: string;
  /** What the file picker offers. */
  accept: string;
  text: string;
  /** Stands in place of the icon once there is a file. */
  preview?: ReactNode;
  problem?: string;
  onDrop: (file: File) => void;
  /** A button at the end. */
  children?: ReactNode;
}

export function FileDrop({ label, hint, accept, text, preview, problem, onDrop, children }: Props): ReactNode {
  // Every file is passed on, so that the machine can say what is wrong with it. The input itself takes clicks and keys.
  const { getRootProps, isDragActive } = useDropzone({
    noClick: true,
    noKeyboard: true,
    onDrop: ([dropped]) => dropped && onDrop(dropped),
  });
  return (
    <Field label={label} hint={hint} problem={problem}>
      {(control) => (
        <HStack
          {...getRootProps()}
          position="relative"
          gap="3"
          p="3"
          borderWidth="1px"
          borderStyle={preview ? 'solid' : 'dashed'}
          borderColor={problem ? 'border.error' : 'gray.400'}
          borderRadius="l2"
          bg={isDragActive ? 'green.50' : undefined}
          css={{ '&:has(input:focus-visible)': { outline: '2px solid', outlineColor: 'green.600' } }}
        >
          {preview ?? (
            <Center boxSize="16" flex="none" bg="green.50" color="green.700" borderRadius="l1">
              <Upload />
            </Center>
          )}
          <Box flex="1" minW="0">
            <Text fontWeight="medium" lineClamp="2">
              {text}
            </Text>
            {preview && (
              <Text color="fg.muted" textStyle="xs">
                Choose again to replace it
              </Text>
            )}
          </Box>
          <chakra.input
            {...control}
            type="file"
            accept={accept}
            onChange={({ target }) => {
              const chosen = target.files?.[0];
              if (chosen) onDrop(chosen);
              // Or choosing the same file again would go unheard.
              target.value = '';
            }}
            position="absolute"
            inset="0"
            w="full"
            opacity="0"
            cursor="pointer"
          />
          {children}
        </HStack>
      )}
    </Field>
  );
}
