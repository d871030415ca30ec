/** For a form with a date. `bookLate` is set once the server has found the date locked and the officer has answered. */
export interface MayBeLate {
  bookLate: boolean | undefined;
}
