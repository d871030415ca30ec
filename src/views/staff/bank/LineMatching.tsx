import { Button, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { BankLine } from '../../../contract/bank';
import { formatDay } from '../../../domain/days';
import { toKobo } from '../../../domain/money';
import { plural } from '../../../domain/text';
import type { bankMatching } from '../../../machines/staff/bankMatching';
import { claimsOf, differenceOf, waysFor, type Answer, type Way } from '../../../machines/staff/lineAnswer';
import { useSnapshot, type ViewOf } from '../../kit/actors';
import { Checkbox } from '../../kit/Checkbox';
import { Choice } from '../../kit/Choice';
import { Dialog } from '../../kit/Dialog';
import { Facts, HIGHLIGHT } from '../../kit/Facts';
import { TextField, VERBATIM } from '../../kit/Field';
import { ignoreSecondTap } from '../../kit/Form';
import { Loading } from '../../kit/Loading';
import { Money } from '../../kit/Money';
import { Failure, Notice } from '../../kit/Notice';
import { QuietButton } from '../../kit/QuietButton';
import { TickList } from '../../kit/TickList';
import { WriteNotice } from '../../kit/WriteNotice';
import { InLockedMonth } from './LineForms';

type Props = ViewOf<typeof bankMatching>;

export const lineFacts = ({ narration, date, amount, unmatched }: BankLine): Record<string, ReactNode> => ({
  Narration: narration || null,
  'In the Bank On': formatDay(date),
  [amount > 0 ? 'Credit' : 'Debit']: <Money naira={amount} fontWeight="bold" />,
  'Left to Match': unmatched !== amount && <Money naira={unmatched} fontWeight="bold" />,
});

function Claims({ actor }: Props): ReactNode {
  const { context } = useSnapshot(actor);
  const [claims, difference] = [claimsOf(context), differenceOf(context)];
  return (
    <>
      <TextField
        label="Find a Payment"
        type="search"
        placeholder="Name, code, reference or amount"
        value={context.search}
        onChange={(search) => actor.send({ type: 'search.change', search })}
        // Enter here would match whatever happens to be ticked.
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
      {claims.length > 0 && (
        <TickList
          label="What it could be"
          ticks={claims.map(({ id, title, detail, date, amount, isPending }) => ({
            id,
            label: title,
            detail: [!title.includes(id) && id, detail, formatDay(date), isPending && 'Matching approves it']
              .filter(Boolean)
              .join(' · '),
            amount: toKobo(amount),
            isTicked: context.chosen.some((claim) => claim.id === id),
          }))}
          onToggle={(id) => actor.send({ type: 'claim.toggle', id })}
        />
      )}
      {claims.length === 0 && context.search && <Text color="fg.muted">Nothing found.</Text>}
      {difference && <Notice tone="info">{difference}</Notice>}
    </>
  );
}

function Answering({ actor, line }: Props & { line: BankLine }): ReactNode {
  const { env, answer } = useSnapshot(actor).context;
  const change = (changed: Partial<Answer>): void => actor.send({ type: 'change', answer: changed });
  const names = {
    match: 'Match It',
    member: 'Give to a Member',
    entry: line.amount > 0 ? 'Enter as Income' : 'Enter as an Expense',
  };
  return (
    <>
      <Facts {...HIGHLIGHT} overflowWrap="anywhere" facts={lineFacts(line)} />
      <Text textStyle="sm">{line.suggestion?.reason}</Text>
      <Choice
        label="What to Do"
        options={Object.fromEntries(waysFor(env, line).map((way) => [way, names[way]]))}
        value={answer.way}
        onChange={(way) => change({ way: way as Way })}
      />
      {answer.way === 'match' && <Claims actor={actor} />}
      {answer.way === 'member' && (
        <>
          <TextField
            label="Membership Code"
            autoComplete="off"
            {...VERBATIM}
            value={answer.membershipCode}
            onChange={(membershipCode) => change({ membershipCode })}
          />
          <Checkbox
            label="Pay what is due first"
            detail="Installments due, then that month’s mandate. The rest is extra savings."
            checked={answer.paysDues}
            onChange={() => change({ paysDues: !answer.paysDues })}
          />
        </>
      )}
      {answer.way === 'entry' && (
        <TextField
          label="Description"
          hint="It names the entry in the books."
          autoComplete="off"
          value={answer.reason}
          onChange={(reason) => change({ reason })}
        />
      )}
      <InLockedMonth lines={[line]} />
    </>
  );
}

export function LineMatching({ actor }: Props): ReactNode {
  const snapshot = useSnapshot(actor);
  const { choices, ahead, failure, problem } = snapshot.context;
  const writing = snapshot.hasTag('writing');
  const close = (): void => actor.send({ type: 'dismiss' });
  const footer = (
    <>
      <QuietButton disabled={writing} onClick={close}>
        Close
      </QuietButton>
      <QuietButton disabled={!snapshot.can({ type: 'skip' })} onClick={() => actor.send({ type: 'skip' })}>
        Skip
      </QuietButton>
      <Button type="submit" data-autofocus loading={writing} loadingText="Confirm" onClick={ignoreSecondTap}>
        Confirm
      </Button>
    </>
  );
  return (
    <Dialog
      title="Match a Line"
      subtitle={ahead.length > 1 && `${plural(ahead.length - 1, 'more line')} after this`}
      size="lg"
      busy={writing}
      onClose={close}
      onSubmit={() => actor.send({ type: 'confirm' })}
      footer={footer}
    >
      <Stack gap="4">
        {failure && <Failure failure={failure} onRetry={() => actor.send({ type: 'retry' })} />}
        {choices ? <Answering actor={actor} line={choices.line} /> : !failure && <Loading />}
        {problem && <Notice tone="error">{problem}</Notice>}
        <WriteNotice state={snapshot} send={actor.send} />
      </Stack>
    </Dialog>
  );
}
