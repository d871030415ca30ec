import { plural } from '../../../src/domain/text';
import { restoreBackup } from '../../platform/backup/restore';
import { readSettings } from '../../platform/process/settings';
import type { Command } from './command';
import { interruptible } from './interruptible';

export const restore: Command = {
  summary: 'Fill the database from a backup, made on either engine',
  subject: { name: 'file', meaning: 'A file from amana backup, or an automatic backup' },
  flags: { replace: 'Replace everything that the database holds' },
  async run({ subject: file, flags }) {
    const settings = readSettings(process.env);
    const { rows, takenAt, kept } = await interruptible(`Nothing was restored from ${file}`, (signal) =>
      restoreBackup(file, settings, { overwrite: flags.has('replace'), signal }),
    );
    console.log(`Restored ${plural(rows, 'row')}, as they were at ${takenAt}.`);
    if (kept) console.log(`The database that was there is kept as ${kept}.`);
  },
};
