import { Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { walletProblem } from '../../../domain/contributionPlan';
import { formatMoney } from '../../../domain/money';
import type { contributionWizard } from '../../../machines/member/contributionWizard';
import { useSnapshot, type ViewOf } from '../../kit/actors';
import { Choice } from '../../kit/Choice';
import { Problem } from '../../kit/Field';
import { Select } from '../../kit/Select';

export function PaymentSource({ actor }: ViewOf<typeof contributionWizard>): ReactNode {
  const snapshot = useSnapshot(actor);
  const { wallet, terms } = snapshot.context;
  const first = terms.wallets[0]?.walletID;
  const choose = (chosen: string | null): void => actor.send({ type: 'source.choose', wallet: chosen });
  const wallets = terms.wallets.map((each): [string, string] => [
    each.walletID,
    `${each.name} (${formatMoney(each.available)})`,
  ]);
  return (
    <Stack gap="2">
      <Choice
        label="Payment Source"
        options={{ direct: 'Direct Payment', wallet: 'From Wallet' }}
        disabled={first ? [] : ['wallet']}
        value={wallet ? 'wallet' : 'direct'}
        onChange={(source) => choose(source === 'wallet' && first ? first : null)}
      />
      {wallet && <Select label="Wallet" options={Object.fromEntries(wallets)} value={wallet} onChange={choose} />}
      {snapshot.matches({ editing: 'correcting' }) && <Problem>{walletProblem(snapshot.context)}</Problem>}
    </Stack>
  );
}
