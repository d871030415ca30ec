// Loaded into the server before its own code. It runs the clock from CLOCK_START, the time that the tests' records assume.
const RealDate = Date;
const shift = RealDate.parse(process.env.CLOCK_START) - RealDate.now();
const now = () => RealDate.now() + shift;

globalThis.Date = new Proxy(RealDate, {
  construct: (_, given, target) => Reflect.construct(RealDate, given.length > 0 ? given : [now()], target),
  get: (_, key) => (key === 'now' ? now : RealDate[key]),
});
