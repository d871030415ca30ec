import { z } from 'zod';
import { layoutToRemember, sheetReading } from '../../../src/contract/layouts';
import { sheetRow, sheetRows, templateParams } from '../../../src/contract/sheets';
import { LIMITS, SHEET_TOO_LARGE } from '../../../src/domain/limits';
import { can } from '../../../src/domain/permissions';
import { SHEET_TYPES, SHEETS, type SheetType } from '../../../src/domain/sheets';
import { forbidden, refuseField } from '../../platform/base/refusal';
import { distinct } from '../../platform/base/sets';
import { fieldOf, staffWith, type Access } from '../../platform/http/access';
import type { Routes } from '../../platform/http/routes';
import { uploadedForm } from '../../platform/http/upload';
import { sendWorkbook } from '../../platform/sheets/send';
import { openScope, type Actor } from '../../platform/write/scope';
import { remember } from './layouts';
import { checkSheet, readAgain, sendRows } from './rows';
import { skippedSheet } from './skipped';
import { templateOf } from './template';
import { previewOf } from './upload';

const anyUploader = {
  ...staffWith(...distinct(SHEET_TYPES.map((type) => SHEETS[type].permission))),
  description: 'Staff with the permission to upload that type of sheet',
};

function requireUploader(actor: Actor, type: SheetType): void {
  if (!can(actor, SHEETS[type].permission)) throw forbidden();
}

const sheetTypeOf = (name: unknown): SheetType | undefined => SHEET_TYPES.find((each) => each === name);

const uploaderOf = <Input>(typeOf: (input: Input) => SheetType): Access<Input> => ({
  ...anyUploader,
  screen(actor, body) {
    const type = sheetTypeOf(fieldOf(body, 'type'));
    if (type) requireUploader(actor, type);
  },
  admit(actor, input, db) {
    requireUploader(actor, typeOf(input));
    return anyUploader.admit(actor, input, db);
  },
});

export function sheetRoutes(routes: Routes): void {
  const { runtime } = routes;
  const ofRows = {
    access: uploaderOf<{ body: { type: SheetType } }>(({ body }) => body.type),
    body: sheetRows,
    bulk: true,
  };

  routes.guarded(
    'POST /uploads/sheet',
    {
      summary:
        'Read and check a spreadsheet, in the multipart fields "file", "type" and perhaps "mapping" (as JSON), "bookLate", "receivedOn" and "update". Nothing is saved',
      access: anyUploader,
      reply: z.array(sheetRow),
      beside: sheetReading.shape,
      upload: true,
    },
    async (caller, _, { request, reply }) => {
      const { content, fields } = await uploadedForm(request, { bytes: LIMITS.sheetBytes, message: SHEET_TOO_LARGE });
      const type = sheetTypeOf(fields.get('type'));
      if (!type) throw refuseField(400, 'type', `Type must be one of ${SHEET_TYPES.join(', ')}.`);
      requireUploader(await caller.confirm(runtime.database.reader), type);
      const { rows, notes, reading } = await previewOf(() => openScope(runtime, caller), type, content, fields);
      return sendRows(reply, rows, notes, reading);
    },
  );

  routes.write(
    'PUT /uploads/layouts',
    {
      summary: "Remember a reply's `layout.toRemember`, for later sheets with the same headings",
      access: ofRows.access,
      action: 'sheets.remember',
      body: layoutToRemember,
      reply: layoutToRemember,
    },
    async (scope, { body }) => {
      await remember(scope, body);
      return body;
    },
  );

  routes.read(
    'POST /uploads/check',
    { ...ofRows, summary: "Read and check a preview's rows again. Nothing is saved", reply: z.array(sheetRow) },
    async (scope, { body: { type, rows, ...terms } }, reply) =>
      sendRows(reply, await checkSheet(scope, type, await readAgain(type, rows), terms)),
  );

  routes.guarded(
    'POST /uploads/skipped',
    { ...ofRows, summary: 'Make an Excel sheet of rows that were skipped, with their reasons' },
    (_, { body }, { reply }) =>
      Promise.resolve(sendWorkbook(reply, `${body.type}-skipped.xlsx`, [skippedSheet(body.type, body.rows)])),
  );

  routes.guarded(
    'GET /templates/:type',
    {
      summary: 'Download an empty Excel sheet to fill in',
      access: uploaderOf<{ params: { type: SheetType } }>(({ params }) => params.type),
      params: templateParams,
    },
    (_, { params }, { reply }) =>
      Promise.resolve(sendWorkbook(reply, `${params.type}-template.xlsx`, templateOf(params.type))),
  );
}
