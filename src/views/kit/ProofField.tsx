import { Center, chakra } from '@chakra-ui/react';
import { FileText, Trash2 } from 'lucide-react';
import { useCallback, type ReactNode } from 'react';
import { PROOF_TYPES } from '../../domain/limits';
import { FileDrop } from './FileDrop';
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
  return (
    <FileDrop
      label={label}
      hint={picture ? 'PNG, JPG up to 10MB' : 'PNG, JPG up to 10MB, or a PDF'}
      accept={PROOF_TYPES.filter((type) => !picture || type.startsWith('image/')).join()}
      text={file?.name ?? 'Choose a file or take a photo'}
      preview={file && <Thumbnail file={file} size="16" />}
      problem={problem}
      onDrop={onChange}
    >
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
    </FileDrop>
  );
}
