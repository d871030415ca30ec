import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // Generous, since a busy machine is slow: speed belongs to the benchmarks.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // Each test makes its own actors, app and database, so loading every module anew for each file only costs time.
    isolate: false,
    // The default spares one core, which on two is half of the machine.
    maxWorkers: '100%',
    // Rendering and path generation make much short-lived garbage, which a larger nursery collects less often.
    execArgv: ['--max-semi-space-size=64'],
    projects: [
      { extends: true, test: { name: 'domain', include: ['test/domain/**/*.test.ts'] } },
      { extends: true, test: { name: 'model', include: ['test/model/**/*.test.ts'] } },
      {
        extends: true,
        plugins: [react()],
        test: {
          name: 'views',
          include: ['test/views/**/*.test.tsx'],
          environment: 'jsdom',
          setupFiles: ['test/views/setup.ts'],
        },
      },
      {
        extends: true,
        test: {
          name: 'server',
          include: ['test/server/**/*.test.ts'],
          globalSetup: ['test/support/server/template.ts', 'test/support/server/bundle.ts'],
        },
      },
      // It starts and kills the built server, so `npm test` leaves it out.
      {
        extends: true,
        test: { name: 'reliability', include: ['test/reliability/**/*.test.ts'], testTimeout: 600_000 },
      },
    ],
  },
});
