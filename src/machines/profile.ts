import { screen } from './kit/screen';

/** Shows the signed-in user, whom the session already holds. It must open for a suspended member too. */
export const profile = screen({ parts: {} });
