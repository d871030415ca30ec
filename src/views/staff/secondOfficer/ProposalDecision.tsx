import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Proposal } from '../../../contract/proposals';
import { formatInstant } from '../../../domain/days';
import { formatCount, fullName } from '../../../domain/text';
import type { proposalDecision, proposalSheet } from '../../../machines/staff/secondOfficer';
import type { ViewOf } from '../../kit/actors';
import { DecisionDialog } from '../../kit/DecisionDialog';
import { DownloadButton } from '../../kit/DownloadButton';
import { Facts } from '../../kit/Facts';
import { Line, Lines } from '../../kit/Lines';
import { Money } from '../../kit/Money';
import { Notice } from '../../kit/Notice';
import { Warnings } from '../../kit/Warnings';
import { Outcome } from '../../records/requests';

type Sheet = ViewOf<typeof proposalSheet>['actor'];

/** By username too, since two officers can have one name. */
export const officerName = (officer: Proposal['requestedBy']): string =>
  officer.username ? `${fullName(officer)} (${officer.username})` : fullName(officer);

export const outcomeOf = ({ status, endedAs, awaitsCollection, processingComment }: Proposal) => ({
  status: endedAs ? 'Withdrawn' : status,
  comment: awaitsCollection ? 'Whoever asked can now make it, under Users.' : endedAs ? null : processingComment,
});

function People({ proposal: { id, reference, terms }, sheet }: { proposal: Proposal; sheet?: Sheet }): ReactNode {
  if (!terms?.list) return null;
  const { firstRows, count } = terms.list;
  return (
    <>
      <Lines label="Whom it is about">
        {firstRows.map(([first, ...others], index) => (
          <Line key={index} title={first} detail={others.filter(Boolean).join(' · ')} />
        ))}
      </Lines>
      {count > firstRows.length && !sheet && (
        <Text textStyle="sm">Second Officer has the list of all {formatCount(count)}.</Text>
      )}
      {count > firstRows.length && sheet && (
        <DownloadButton actor={sheet} values={{ id, reference }}>
          Download All {formatCount(count)}
        </DownloadButton>
      )}
    </>
  );
}

export function ProposalSummary({ proposal, sheet }: { proposal: Proposal; sheet?: Sheet }): ReactNode {
  return (
    <>
      <Text fontWeight="semibold">{proposal.summary}</Text>
      <Warnings title="Check before you approve" items={proposal.terms?.warnings ?? []} />
      <Facts
        facts={{
          Amount: proposal.amount > 0 && <Money naira={proposal.amount} fontWeight="bold" />,
          ...proposal.terms?.details,
          'Asked By': officerName(proposal.requestedBy),
          'Asked On': formatInstant(proposal.createdAt),
          'Decided By': proposal.decidedBy !== null && !proposal.endedAs && officerName(proposal.decidedBy),
          Status: proposal.status !== 'PENDING' && <Outcome {...outcomeOf(proposal)} />,
        }}
      />
      <People proposal={proposal} sheet={sheet} />
      {proposal.leftToAnother && <Notice tone="info">{proposal.leftToAnother}</Notice>}
    </>
  );
}

export function ProposalDecision({ actor, sheet }: ViewOf<typeof proposalDecision> & { sheet?: Sheet }): ReactNode {
  return (
    <DecisionDialog actor={actor} noun={() => 'Proposal'} about={({ reference }) => reference} reader="Whoever asked">
      {(proposal) => <ProposalSummary proposal={proposal} sheet={sheet} />}
    </DecisionDialog>
  );
}
