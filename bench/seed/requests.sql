insert into batches (id, cooperative_id, reference, type, uploaded_by, created_at)
select k + 1, 1, printf('BAT1-%06d', k + 1), 'contributions', 3, month || '-25T09:00:00.000Z' from months where k < 60;

-- One month in 50 is missed and one in 100 declined. A tenth of last month's are pending.
insert into contributions (id, cooperative_id, member_id, status, requested_by, requested_at, reference, amount,
  contribution_date, month, extra, voluntary_amount, shortfall, saved, invested, batch_id)
select n, 1, id, status, iif(on_payroll, 3, 3 + id), paid || 'T09:00:00.000Z', printf('CTB1-%06d', n), mandate,
  paid, month, 0, 0, 0, (status = 'APPROVED') * (mandate - share), (status = 'APPROVED') * share, iif(on_payroll, k + 1, null)
from (
  select *, row_number() over (order by paid, id) as n from (
    select id, mandate, on_payroll, k, month, month || iif(on_payroll, '-25', day) as paid,
      iif(k - since < 3, 0, mandate / 2) as share,
      case when k = 59 and id % 10 = 9 then 'PENDING' when (id + k * 37) % 101 = 0 then 'DECLINED' else 'APPROVED' end as status
    from months join people on k between since and 59 and (id + k * 13) % 53 <> 0));

-- Half of the members borrow six months' contributions every year and a half, and repay in twelve.
create temp table lent as
select row_number() over (order by k, day, id) as n, id, k, day, month, mandate * 6 as amount,
  case when k = 59 and id % 8 < 4 then 'PENDING' when (id + k) % 23 = 0 then 'DECLINED' else 'APPROVED' end as status
from people join months on k between since + 8 and 59 and (k + id / 2) % 18 = 0 where id % 2 = 0;

insert into loans (id, cooperative_id, member_id, status, requested_by, requested_at, reference, amount, request_date,
  priority, approved_amount, tenor, repayment_option, approved_date)
select n, 1, id, iif(status = 'APPROVED' and k + 12 < 55, 'CLOSED', status), 3 + id, month || day || 'T09:00:00.000Z',
  printf('LN1-%06d', n), amount, month || day, 'MEDIUM', (status = 'APPROVED') * amount, 12, 'MONTHLY',
  iif(status = 'APPROVED', month || day, null)
from lent;

insert into guarantors (loan_id, member_id, answer)
select n, 1 + (lent.id + value) % members, 'ACCEPTED' from lent, size, json_each('[16, 41]') where n % 3 = 0;

create temp table due as
select n as loan, id, months.k, months.month || day as due_date, amount / 12 as amount,
  amount - amount / 12 * (months.k - lent.k) as owed_after
from lent join months on months.k between lent.k + 1 and lent.k + 12 where status = 'APPROVED';
insert into installments select loan, due_date, owed_after from due;

-- One borrower in 19 stopped paying five months ago.
insert into repayments (id, cooperative_id, member_id, status, requested_by, requested_at, reference, amount, loan_id,
  transaction_date, owed_after)
select n, 1, id, iif(waits, 'PENDING', 'APPROVED'), 3 + id, due_date || 'T09:00:00.000Z', printf('RPY1-%06d', n), amount,
  loan, due_date, iif(waits, 0, owed_after)
from (
  select *, row_number() over (order by due_date, loan) as n, k = 59 and loan % 10 = 0 as waits
  from due where k < iif(loan % 19 = 0, 55, 60));
update loans set status = 'CLOSED' where id in (select loan_id from repayments where status = 'APPROVED' and owed_after = 0);

insert into withdrawals (id, cooperative_id, member_id, status, requested_by, requested_at, reference, amount,
  request_date, priority, approved_amount, source)
select n, 1, id, iif(waits, 'PENDING', 'APPROVED'), 3 + id, asked || 'T09:00:00.000Z', printf('WDR1-%06d', n), mandate * 2,
  asked, 'MEDIUM', iif(waits, 0, mandate * 2), 'SAVINGS'
from (
  select row_number() over (order by k, day, id) as n, id, mandate, month || day as asked, k = 59 and id % 9 = 0 as waits
  from people join months on k between since + 12 and 59 and (k + id / 3) % 20 = 0 where id % 3 = 0);

insert into wallet_transactions (id, cooperative_id, member_id, status, requested_by, requested_at, reference, amount,
  wallet_id, entry_type, transaction_date)
select n, 1, id, iif(k = 59 and id % 5 = 0, 'PENDING', 'APPROVED'), 3 + id, paid || 'T09:00:00.000Z',
  printf('WTX1-%06d', n), 1000000, id / 4, 'CREDIT', paid
from (
  select row_number() over (order by k, day, id) as n, id, k, month || day as paid
  from people join months on k between since and 59 and (k + id) % 3 = 0 where id % 4 = 0);

create temp view requests as
select 'contribution' as kind, 'contributions.submit' as asking, 'contributions.decide' as deciding, 'contributions' as page,
  id, member_id, status, requested_by, requested_at, reference, amount from contributions
union all select 'loan', 'loans.request', 'loans.decide', 'loans',
  id, member_id, iif(status = 'CLOSED', 'APPROVED', status), requested_by, requested_at, reference, amount from loans
union all select 'repayment', 'repayments.submit', 'repayments.decide', 'loans',
  id, member_id, status, requested_by, requested_at, reference, amount from repayments
union all select 'withdrawal', 'withdrawals.request', 'withdrawals.decide', 'withdrawals',
  id, member_id, status, requested_by, requested_at, reference, amount from withdrawals
union all select 'walletTransaction', 'wallets.credit', 'wallets.decide', 'wallets',
  id, member_id, status, requested_by, requested_at, reference, amount from wallet_transactions;

insert into counters
select 1, substr(reference, 1, instr(reference, '1-') - 1) as series, count(*)
from (select reference from requests union all select reference from batches union all select reference from wallets)
group by series;

insert into audit_records (cooperative_id, actor_id, action, subject_kind, subject_id, member_id, reference, details,
  recorded_at)
select 1, requested_by, asking, kind, id, member_id, reference, json_object('amount', amount), requested_at as at from requests
union all
select 1, 2, deciding, kind, id, member_id, reference, json_object('status', status), replace(requested_at, 'T09', 'T15')
from requests where status <> 'PENDING'
union all select 1, 2, 'users.register', 'user', id, null, null, '{"roles":["member"]}', created_at from users where id > 3
union all select 1, 3 + member_id, 'mandates.create', 'mandate', id, member_id, null, json_object('amount', amount, 'startDate', start_date),
  requested_at from mandates
union all select 1, 2, 'mandates.approve', 'mandate', id, member_id, null, '{"status":"APPROVED"}', requested_at from mandates
where status = 'APPROVED'
order by at;

-- The server keeps 180 days of notifications.
insert into notifications (cooperative_id, member_id, officer_id, title, body, page, seen, created_at)
select 1, member_id, null, printf('Your %s was %s', kind, lower(status)), printf('%s: ₦%,d.00.', reference, amount / 100),
  page, requested_at < (select month from months where k = 59), requested_at as at
from requests where status <> 'PENDING' and requested_at > (select month from months where k = 56)
union all
select 1, null, 2, printf('A %s awaits a decision', kind), printf('%s: ₦%,d.00.', reference, amount / 100),
  'contributions', status <> 'PENDING', requested_at
from requests where requested_by > 3 and requested_at > (select month from months where k = 56)
order by at;
