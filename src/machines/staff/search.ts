import type { SearchHit } from '../../contract/notices';
import { pagedList } from '../kit/pagedList';
import { pageOfAll } from '../kit/pageOfAll';

/** The top bar's search. It asks nothing until something is typed. */
export const search = pagedList<SearchHit>({
  perPage: 20,
  load: async ({ env }, request, signal) =>
    pageOfAll(request.search ? await env.api.office.search(request.search, signal) : [], request),
  failure: 'Could not search.',
});
