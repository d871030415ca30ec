-- Given: size(members), names(n, first, last, text), months(k, month, title) with k = 59 for last month.
-- Remainders of ids stand in for chance, so that every build is the same.

-- Four in five are founders. The others join over the years, in month `since`.
create temp table people as
with recursive ids(id) as (select 1 union all select id + 1 from ids, size where id < members)
select id, printf('COOP%05d', id) as code, first, last, text, printf('0803%07d', id * 7919 % 10000000) as phone,
  iif(id % 5 = 3, id * 7 % 54, 0) as since, (1 + id % 8) * 500000 as mandate,
  printf('-%02d', 1 + id * 11 % 28) as day, id % 10 < 7 as on_payroll
from ids join names on n = id * 7919 % (select count(*) from names);

insert into users (id, cooperative_id, first_name, last_name, search_text, username, username_key, verified_at, created_at)
select 2 + key, 1, value, 'Officer', value || ' officer', value, value, month || '-01T08:00:00.000Z', month || '-01T08:00:00.000Z'
from json_each('["admin", "secretary"]'), months where k = 0;
insert into user_roles values (2, 'admin'), (3, 'secretary');

insert into users (id, cooperative_id, first_name, last_name, email_address, email_key, phone_number, search_text,
  username, username_key, verified_at, created_at)
select 3 + id, 1, first, last, 'm' || id || '@example.com', 'm' || id || '@example.com', phone,
  printf('%s m%d m%d@example.com %s', text, id, id, phone), 'm' || id, 'm' || id,
  iif(id % 400 = 0, null, month || day || 'T08:00:00.000Z'), month || day || 'T08:00:00.000Z'
from people join months on k = since;
insert into user_roles select 3 + id, 'member' from people;

insert into members (id, cooperative_id, user_id, code, first_name, last_name, email_address, phone_number, search_text,
  join_date, approved, account_info)
select id, 1, 3 + id, code, first, last, 'm' || id || '@example.com', phone,
  printf('%s %s m%d@example.com %s', text, lower(code), id, phone), month || day, 1,
  json_object('bankName', 'Jaiz Bank', 'accountNumber', substr(phone, 2), 'accountName', first || ' ' || last,
    'accountType', null)
from people join months on k = since;

insert into mandates (cooperative_id, member_id, status, requested_at, name, search_text, amount, start_date)
select 1, id, 'APPROVED', month || day || 'T08:00:00.000Z', 'Monthly', 'monthly', mandate, month || '-01'
from people join months on k = since
union all
select 1, id, 'PENDING', month || day || 'T08:00:00.000Z', 'Raise', 'raise', mandate + 500000, month || '-01'
from people join months on k = 59 where id % 200 = 0;

insert into wallets (id, cooperative_id, member_id, reference, name, search_text, active, start_date)
select id / 4, 1, id, printf('WLT1-%06d', id / 4), 'School fees', 'school fees', 1, month || day
from people join months on k = since where id % 4 = 0;
