import type { ReactNode } from 'react';
import type { Form } from '../../machines/kit/form';
import { useSnapshot, type ViewOf } from './actors';
import { ProgressBar } from './ProgressBar';
import { ProofField } from './ProofField';

/** A form's file, with its progress while it goes up. */
export function Attachment<Values extends object, Subject, Data>(
  props: ViewOf<Form<Values, Subject, Data>> & { label: string; picture?: boolean },
): ReactNode {
  const { actor, label, picture } = props;
  const snapshot = useSnapshot(actor);
  const { attachment, problems, progress } = snapshot.context;
  return (
    <>
      <ProofField
        label={label}
        picture={picture}
        file={attachment?.file ?? null}
        problem={problems.attachment}
        onChange={(file) => actor.send({ type: 'attach', file })}
      />
      {snapshot.matches({ submitting: 'uploading' }) && <ProgressBar label="Upload progress" fraction={progress} />}
    </>
  );
}
