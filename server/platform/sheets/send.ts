import type { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import { writeWorkbook, type Page } from './write';

const XLSX = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

/** Returns the workbook as a route's reply. Refuse before calling it: a begun download cannot report an error. */
export function sendWorkbook(reply: FastifyReply, fileName: string, pages: readonly Page[]): Readable {
  void reply.headers({ 'content-type': XLSX, 'content-disposition': `attachment; filename="${fileName}"` });
  return writeWorkbook(pages);
}
