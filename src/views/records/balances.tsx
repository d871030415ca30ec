import type { ReactNode } from 'react';
import type { MemberBalances } from '../../contract/statements';
import { MEMBER_BALANCES } from '../../domain/books';
import { Money } from '../kit/Money';

export const BALANCE_KEYS = Object.keys(MEMBER_BALANCES) as (keyof MemberBalances)[];

export const balancesByName = (balances: Partial<MemberBalances>): Record<string, ReactNode> =>
  Object.fromEntries(BALANCE_KEYS.map((key) => [MEMBER_BALANCES[key], <Money key={key} naira={balances[key]} />]));
