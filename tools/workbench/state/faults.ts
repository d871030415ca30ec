// The armed fault, and the calls that faults have struck.
import type { Aim, BenchEvent, Call, Fault } from './events';

export interface Struck {
  call: Call;
  fault: Fault;
  /** What the tester decided for a hanging call. */
  verdict?: 'pass' | 'fail';
  outcome?: string;
}

export interface Faults {
  aim: Aim;
  armed: Fault | null;
  /** The latest, and any earlier one that still hangs. */
  struck: Struck[];
}

export const NO_FAULTS: Faults = { aim: { writesOnly: true, containing: '' }, armed: null, struck: [] };

export const FAULT_WORDS: Record<Fault, string> = { fail: 'fail', hang: 'hang', lose: 'lose its reply' };

/** Such as "the next write to “loans”". */
export const aimWords = ({ writesOnly, containing }: Aim): string =>
  `the next ${writesOnly ? 'write' : 'call'}${containing.trim() && ` to “${containing.trim()}”`}`;

export const isHanging = ({ fault, verdict, outcome }: Struck): boolean => fault === 'hang' && !verdict && !outcome;

// The API verifies an e-mail address with a GET.
const isWrite = ({ method, address }: Call): boolean => method !== 'GET' || address.includes('/auth/verify/');

const isAimedAt = ({ writesOnly, containing }: Aim, call: Call): boolean =>
  (!writesOnly || isWrite(call)) && call.address.toLowerCase().includes(containing.trim().toLowerCase());

const amended = (faults: Faults, id: string, change: Partial<Struck>): Faults => ({
  ...faults,
  struck: faults.struck.map((each) => (each.call.id === id ? { ...each, ...change } : each)),
});

export function faultsAfter(faults: Faults, event: BenchEvent): Faults {
  switch (event.type) {
    case 'fault.aim':
      return { ...faults, aim: event.aim };
    case 'fault.arm':
      return { ...faults, armed: event.fault };
    case 'fault.disarm':
      return { ...faults, armed: null };
    case 'call.started': {
      if (!faults.armed || !isAimedAt(faults.aim, event.call)) return faults;
      const struck = [...faults.struck.filter(isHanging), { call: event.call, fault: faults.armed }];
      return { ...faults, armed: null, struck };
    }
    case 'call.release':
      return amended(faults, event.call.id, { verdict: event.verdict });
    case 'call.ended':
      return amended(faults, event.id, { outcome: event.outcome });
    default:
      return faults;
  }
}
