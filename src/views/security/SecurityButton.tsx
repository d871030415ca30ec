import type { ReactNode } from 'react';
import type { Env } from '../../machines/env';
import { offersSecurity } from '../../machines/viewer';
import { useNavigate } from '../kit/actors';
import { QuietButton } from '../kit/QuietButton';

/** Leads from either profile page to Security. */
export function SecurityButton({ env }: { env: Env }): ReactNode {
  const navigate = useNavigate();
  return offersSecurity(env) && <QuietButton onClick={() => navigate('security')}>Security & Email</QuietButton>;
}
