/**
 * One character outside the plain alphabet cuts a page of SMS from 160 characters to 70, and each page is charged.
 * Termii also counts some ASCII marks as outside it, the semicolon and the apostrophe among them. A slash stays,
 * since a membership code may have one.
 */
export async function plainText(text: string): Promise<string> {
  // Loaded here, since its tables are large and most servers send no SMS.
  const { default: toAscii } = await import('any-ascii');
  return toAscii(text.replaceAll('₦', 'NGN '))
    .replace(/['`"]/g, '')
    .replace(/[[{]/g, '(')
    .replace(/[\]}]/g, ')')
    .replace(/[\\|~^]/g, '-')
    .replaceAll(';', ',')
    .replace(/[^!-~]+/g, ' ')
    .trim();
}
