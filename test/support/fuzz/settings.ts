export const seed = Number(process.env.FUZZ_SEED ?? 1);
/** Requests to each route. The readers get a multiple of it. */
export const runs = Number(process.env.FUZZ_RUNS ?? 12);
/** A test's limit grows with its work. It is there to end a hang, and measures nothing. */
export const timeout = 120_000 + runs * 10_000;
