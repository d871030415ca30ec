import { Button, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { StatementReading } from '../../../contract/bank';
import { plural } from '../../../domain/text';
import type { statementUpload } from '../../../machines/staff/statementUpload';
import { useSnapshot, type ViewOf } from '../../kit/actors';
import { Dialog } from '../../kit/Dialog';
import { Facts } from '../../kit/Facts';
import { AmountField, TextField } from '../../kit/Field';
import { FileDrop } from '../../kit/FileDrop';
import { ignoreSecondTap } from '../../kit/Form';
import { Loading } from '../../kit/Loading';
import { Money } from '../../kit/Money';
import { Notice } from '../../kit/Notice';
import { QuietButton } from '../../kit/QuietButton';
import { Warnings } from '../../kit/Warnings';
import { ColumnChoices } from '../uploads/ColumnChoices';
import { periodOf } from './Statements';

type Props = ViewOf<typeof statementUpload>;

function Choosing({ actor }: Props): ReactNode {
  const { file, terms } = useSnapshot(actor).context;
  return (
    <>
      <FileDrop
        label="Statement"
        hint="As the bank gives it: Excel or CSV, not PDF."
        accept=".xlsx,.xls,.ods,.csv,.tsv,.txt,.htm,.html"
        text={file?.name ?? 'Drop a file here, or choose one'}
        onDrop={(dropped) => actor.send({ type: 'file.drop', file: dropped })}
      />
      <TextField
        label="Account Number (Optional)"
        hint="If you have several accounts, and the file does not say which it is of."
        autoComplete="off"
        value={terms.account}
        onChange={(account) => actor.send({ type: 'change', typed: { account } })}
      />
      <AmountField
        label="Opening Balance (Optional)"
        hint="If the file has no balances."
        placeholder=""
        value={terms.openingBalance}
        onChange={(openingBalance) => actor.send({ type: 'change', typed: { openingBalance } })}
      />
    </>
  );
}

function Preview({ reading }: { reading: StatementReading }): ReactNode {
  const { account, added, known, openingBalance, closingBalance, moneyIn, moneyOut, warnings = [] } = reading;
  return (
    <>
      <Warnings title="Check before you add it" items={warnings} />
      <Facts
        facts={{
          Account: account ?? false,
          Period: periodOf(reading),
          'Opening Balance': openingBalance !== null && <Money naira={openingBalance} />,
          'Closing Balance': closingBalance !== null && <Money naira={closingBalance} />,
          'Already Stored': !!known && plural(known, 'line'),
          'New Money In': <Money naira={moneyIn} />,
          'New Money Out': <Money naira={moneyOut} />,
        }}
      />
      {added === 0 && <Notice tone="info">Every line of this statement is stored already.</Notice>}
    </>
  );
}

export function StatementUpload({ actor }: Props): ReactNode {
  const snapshot = useSnapshot(actor);
  const { file, reading, matching, failure } = snapshot.context;
  const writing = snapshot.hasTag('writing');
  const isPreview = writing || snapshot.matches('previewing');
  const submit = isPreview ? `Add ${plural(reading?.added ?? 0, 'Line')}` : 'Continue';
  const button = (type: 'back' | 'matching.open', text: string): ReactNode =>
    snapshot.can({ type }) && <QuietButton onClick={() => actor.send({ type })}>{text}</QuietButton>;
  const footer = (
    <>
      <QuietButton disabled={writing} onClick={() => actor.send({ type: 'dismiss' })}>
        Cancel
      </QuietButton>
      {button('back', 'Back')}
      {button('matching.open', 'Match Columns')}
      {(writing || snapshot.can({ type: 'submit' })) && (
        <Button type="submit" loading={writing} loadingText={submit} onClick={ignoreSecondTap}>
          {submit}
        </Button>
      )}
    </>
  );
  return (
    <Dialog
      title={snapshot.matches('matching') ? 'Match Columns' : 'Add Statement'}
      subtitle={!snapshot.matches('choosing') && file?.name}
      size="lg"
      busy={writing}
      onClose={() => actor.send({ type: 'dismiss' })}
      onSubmit={() => actor.send({ type: 'submit' })}
      footer={footer}
    >
      <Stack gap="4">
        {snapshot.matches('choosing') && <Choosing actor={actor} />}
        {snapshot.matches('reading') && <Loading />}
        {snapshot.matches('matching') && matching && (
          <ColumnChoices
            type="statement"
            matching={matching}
            change={(mapping) => actor.send({ type: 'matching.change', mapping })}
            restructure={(structure) => actor.send({ type: 'matching.restructure', structure })}
          />
        )}
        {isPreview && reading && <Preview reading={reading} />}
        {failure && <Notice tone="error">{failure}</Notice>}
      </Stack>
    </Dialog>
  );
}
