import type { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import { writeWorkbook, type Page } from './write';

const XLSX = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

/** For a route to return. Refuse before calling it, since a file that has begun can only be cut short. */
export function sendWorkbook(reply: FastifyReply, fileName: string, pages: readonly Page[]): Readable {
  void reply.headers({ 'content-type': XLSX, 'content-disposition': `attachment; filename="${fileName}"` });
  return writeWorkbook(pages);
}
