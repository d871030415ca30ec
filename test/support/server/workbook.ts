import excel from 'exceljs';

export const workbookOf = ({ bytes }: { bytes: Buffer }) =>
  new excel.Workbook().xlsx.load(new Uint8Array(bytes).buffer);

/** A worksheet of a downloaded file, header included. A date cell is a Date at midnight UTC, and a blank is null. */
export async function cellsOf(reply: { bytes: Buffer }, worksheet = 0) {
  const sheet = (await workbookOf(reply)).worksheets[worksheet]!;
  return sheet
    .getRows(1, sheet.rowCount)!
    .map((row) => Array.from({ length: sheet.columnCount }, (_, at) => row.getCell(at + 1).value));
}
