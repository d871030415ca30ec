import { deskReply, deskSummary } from '../../../src/contract/desk';
import { anyStaff } from '../../platform/http/access';
import type { Routes } from '../../platform/http/routes';
import { deskOf } from './details';
import { summaryOfDesk } from './summary';

export function deskRoutes(routes: Routes): void {
  routes.read('GET /desk', { summary: 'Everything that awaits you', access: anyStaff, reply: deskReply }, deskOf);
  routes.read(
    'GET /desk/summary',
    {
      summary: 'How much awaits you, the cash, the payouts due, the arrears, and what is left to set up',
      access: anyStaff,
      reply: deskSummary,
    },
    summaryOfDesk,
  );
}
