/** In a form with a date. It stays undefined until the server finds the date locked, and the officer has answered. */
export interface MayBeLate {
  bookLate: boolean | undefined;
}
