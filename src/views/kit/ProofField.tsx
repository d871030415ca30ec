import { Box, Center, chakra, HStack, Text } from '@chakra-ui/react';
import { FileText, Trash2, Upload } from 'lucide-react';
import { useCallback, type ReactNode } from 'react';
import { useDropzone } from 'react-dropzone';
import { PROOF_TYPES } from '../../domain/limits';
import { Field } from './Field';
import { QuietButton } from './QuietButton';

export function Thumbnail({ file, size }: { file: File; size: string }): ReactNode {
  const show = useCallback(
    (image: HTMLImageElement) => {
      const url = URL.createObjectURL(file);
      image.src = url;
      return () => URL.revokeObjectURL(url);
    },
    [file],
  );
  return (
    <Center
      boxSize={size}
      flex="none"
      bg="bg.muted"
      color="fg.muted"
      borderWidth="1px"
      borderRadius="l1"
      overflow="hidden"
    >
      {file.type.startsWith('image/') ? (
        <chakra.img ref={show} alt={`Preview of ${file.name}`} boxSize="full" objectFit="cover" />
      ) : (
        <FileText />
      )}
    </Center>
  );
}

interface Props {
  label: string;
  /** Takes a picture only, and no PDF. */
  picture?: boolean;
  file: File | null;
  problem?: string;
  onChange: (file: File | null) => void;
}

export function ProofField({ label, picture, file, problem, onChange }: Props): ReactNode {
  // Every file is passed on, so that the machine can say what is wrong with it. The input itself takes clicks and keys.
  const { getRootProps, isDragActive } = useDropzone({
    noClick: true,
    noKeyboard: true,
    onDrop: ([dropped]) => dropped && onChange(dropped),
  });
  return (
    <Field label={label} hint={picture ? 'PNG, JPG up to 10MB' : 'PNG, JPG up to 10MB, or a PDF'} problem={problem}>
      {(control) => (
        <HStack
          {...getRootProps()}
          position="relative"
          gap="3"
          p="3"
          borderWidth="1px"
          borderStyle={file ? 'solid' : 'dashed'}
          borderColor={problem ? 'border.error' : 'gray.400'}
          borderRadius="l2"
          bg={isDragActive ? 'green.50' : undefined}
          css={{ '&:has(input:focus-visible)': { outline: '2px solid', outlineColor: 'green.600' } }}
        >
          {file ? (
            <Thumbnail file={file} size="16" />
          ) : (
            <Center boxSize="16" flex="none" bg="green.50" color="green.700" borderRadius="l1">
              <Upload />
            </Center>
          )}
          <Box flex="1" minW="0">
            <Text fontWeight="medium" lineClamp="2">
              {file?.name ?? 'Choose a file or take a photo'}
            </Text>
            {file && (
              <Text color="fg.muted" textStyle="xs">
                Choose again to replace it
              </Text>
            )}
          </Box>
          <chakra.input
            {...control}
            type="file"
            accept={PROOF_TYPES.filter((type) => !picture || type.startsWith('image/')).join()}
            onChange={({ target }) => {
              const chosen = target.files?.[0];
              if (chosen) onChange(chosen);
              // Or choosing the same file again, after removing it, would go unheard.
              target.value = '';
            }}
            position="absolute"
            inset="0"
            w="full"
            opacity="0"
            cursor="pointer"
          />
          {file && (
            <QuietButton
              variant="ghost"
              px="0"
              aria-label={picture ? 'Remove picture' : 'Remove proof'}
              onClick={() => onChange(null)}
            >
              <Trash2 />
            </QuietButton>
          )}
        </HStack>
      )}
    </Field>
  );
}
