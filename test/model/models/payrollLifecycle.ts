import { payrollLifecycle } from '../../../src/machines/lifecycles/payroll';
import type { Model } from '../../../tools/harness/model';
import { change } from '../harness/steps';

export const model: Model = {
  machine: payrollLifecycle,
  starts: [{ name: 'Open a month on the Payroll tab', outcome: { state: 'UNSENT', result: 'It shows "Not Sent".' } }],
  steps: [
    change('Mark the sheet as sent', 'send', 'UNSENT', 'SENT', 'It shows "With Payroll".'),
    change('Withdraw the sheet', 'withdraw', 'SENT', 'UNSENT', 'It shows "Not Sent".'),
    change('Its return is approved', 'return', 'SENT', 'RETURNED', 'It shows "Returned", and who was short.'),
    change('Its return is reversed', 'reverse', 'RETURNED', 'SENT', 'It shows "With Payroll".'),
  ],
};
