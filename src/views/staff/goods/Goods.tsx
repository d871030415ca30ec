import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Offer } from '../../../contract/goods';
import { formatDay } from '../../../domain/days';
import { formatMoney, toKobo } from '../../../domain/money';
import { staffGoods } from '../../../machines/staff/goods';
import type { ViewOf } from '../../kit/actors';
import { DataTable, type Column } from '../../kit/DataTable';
import { detailsColumn } from '../../kit/detailsColumn';
import { List, ListFilters } from '../../kit/List';
import { Money } from '../../kit/Money';
import { OpenButton } from '../../kit/OpenButton';
import { Page } from '../../kit/Page';
import { TwoLines } from '../../kit/Person';
import { StatusBadge } from '../../kit/StatusBadge';
import { useScreen } from '../../kit/useScreen';
import { offerStatus } from '../../records/goods';
import { Reference } from '../../records/requests';
import { OfferForm } from './GoodsForms';
import { OfferDetails } from './OfferDetails';

const COLUMNS: Column<Offer>[] = [
  { header: 'Item', kind: 'title', cell: (row) => <Reference reference={row.item} detail={row.reference} /> },
  {
    header: 'Price',
    kind: 'amount',
    cell: (row) => <TwoLines first={<Money naira={row.price} />} second={`Cost ${formatMoney(toKobo(row.cost))}`} />,
  },
  {
    header: 'Orders',
    cell: (row) => <TwoLines first={`${row.awaitingDelivery} to deliver`} second={`${row.delivered} delivered`} />,
  },
  { header: 'In Stock', cell: (row) => row.inStock },
  {
    header: 'Status',
    cell: (row) => (
      <TwoLines first={<StatusBadge status={offerStatus(row)} />} second={`Until ${formatDay(row.closesOn)}`} />
    ),
  },
];

export default function Goods({ actor }: ViewOf<typeof staffGoods>): ReactNode {
  const { parts, dialogs } = useScreen(actor);
  const action = detailsColumn<Offer>(
    (offer) => offer.item,
    (offer) => actor.send(staffGoods.open('details', offer)),
  );
  const add = (
    <OpenButton screen={actor} opens={staffGoods.open('add', undefined)}>
      <Plus /> New Offer
    </OpenButton>
  );
  return (
    <Page title="Goods" subtitle="Bought by the cooperative, and sold to members on credit." action={add}>
      <ListFilters actor={parts.list} placeholder="Item or reference" />
      <List actor={parts.list} empty="No offers found.">
        {(rows) => <DataTable label="Offers" columns={[...COLUMNS, action]} rows={rows} />}
      </List>
      {dialogs.add && <OfferForm actor={dialogs.add} />}
      {dialogs.details && <OfferDetails actor={dialogs.details} />}
    </Page>
  );
}
