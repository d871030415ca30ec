-- An account's id is 10 times its owner's, and a digit for its kind.
create temp table kinds (digit integer primary key, kind text, side integer);
insert into kinds values (1, 'bank', 1), (2, 'savings', -1), (3, 'investment', -1), (4, 'loan', 1), (5, 'wallet', -1);

-- Each is one entry, with a second line where part of a contribution is invested.
create temp table moves (
  id integer primary key, day, reference, kind, description, member_id, debit, credit, amount, invested);
insert into moves (day, reference, kind, description, member_id, debit, credit, amount, invested)
select contribution_date as day, reference, 'contribution', 'Contribution for ' || title, member_id, 1, member_id * 10 + 2, saved, invested
from contributions join months using (month) where status = 'APPROVED'
union all select approved_date, reference, 'loan', 'Loan paid out', member_id, id * 10 + 4, 1, amount, 0
from loans where approved_date is not null
union all select transaction_date, reference, 'repayment', 'Loan repayment', member_id, 1, loan_id * 10 + 4, amount, 0
from repayments where status = 'APPROVED'
union all select request_date, reference, 'withdrawal', 'Withdrawal', member_id, member_id * 10 + 2, 1, amount, 0
from withdrawals where status = 'APPROVED'
union all select transaction_date, reference, 'walletDeposit', 'Wallet deposit', member_id, 1, wallet_id * 10 + 5, amount, 0
from wallet_transactions where status = 'APPROVED'
order by day;

insert into entries (id, cooperative_id, reference, kind, description, search_text, account_kinds, member_id, booked_on,
  posted_by, posted_at)
select id, 1, reference, moves.kind, description, lower(description),
  ',' || one.kind || ',' || other.kind || iif(invested, ',investment,', ','), member_id, day, 2, day || 'T15:00:00.000Z'
from moves cross join kinds as one on one.digit = debit % 10 cross join kinds as other on other.digit = credit % 10;

insert into lines (entry_id, debit_account_id, credit_account_id, amount)
select id, debit, credit, amount from moves
union all select id, debit, credit + 1, invested from moves where invested > 0
order by id;

insert into reservations (account_id, reference, amount)
select member_id * 10 + 2, reference, amount from withdrawals where status = 'PENDING'
union all select loan_id * 10 + 4, reference, amount from repayments where status = 'PENDING';

insert into accounts (id, cooperative_id, kind, owner_id, balance)
select id, 1, kind, id / 10, side * debited from (
  select id, sum(debited) as debited from (
    select debit_account_id as id, amount as debited from lines union all select credit_account_id, -amount from lines)
  group by id)
join kinds on digit = id % 10;
update accounts set reserved = held
from (select account_id, sum(amount) as held from reservations group by account_id) where id = account_id;

insert into day_totals
select 1, day, totals.kind, one.kind, other.kind, amount from (
  select day, kind, debit_account_id % 10 as debit, credit_account_id % 10 as credit, sum(lines.amount) as amount
  from lines join moves on moves.id = entry_id group by 1, 2, 3, 4) as totals
join kinds as one on one.digit = debit join kinds as other on other.digit = credit;

delete from tallies;
insert into tallies
select 1, 'contributions', status, count(*), sum(amount) from contributions group by status
union all select 1, 'repayments', status, count(*), sum(amount) from repayments group by status
union all select 1, 'entries', account_kinds, count(*), 0 from entries group by account_kinds
union all select 1, 'auditRecords', '', count(*), 0 from audit_records;

-- Whatever was paid out has reached its member.
insert into payouts (cooperative_id, reference, kind, member_id, amount, status, due_on, paid_on)
select entries.cooperative_id, reference, entries.kind, entries.member_id, sum(amount), 'PAID', booked_on, booked_on
from entries join lines on entry_id = entries.id join accounts on accounts.id = credit_account_id
where accounts.kind = 'bank' and entries.kind in ('loan', 'withdrawal', 'walletWithdrawal', 'closure')
group by entries.id;
