const inFiveYears = new Date().getFullYear() + 5;

/** Later than any month that the demo has paid, and well short of what is refused as a slip. Never a leap year. */
export const FAR_YEAR = inFiveYears % 4 === 0 ? inFiveYears + 1 : inFiveYears;
