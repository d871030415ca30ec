import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { plural } from '../../../src/domain/text';
import { writeBackup } from '../../platform/backup/write';
import { readSettings, StartupError } from '../../platform/process/settings';
import type { Command } from './command';
import { interruptible } from './interruptible';
import { requireDatabase } from './runtime';

export const backup: Command = {
  summary: 'Copy the database and its uploads into one file, even while serving',
  subject: { name: 'file', meaning: 'A file that does not exist yet' },
  async run({ subject: file }) {
    const settings = readSettings(process.env);
    requireDatabase(settings);
    if (existsSync(file)) throw new StartupError(`${file} already exists. Choose another name.`);
    if (!existsSync(dirname(file))) throw new StartupError(`There is no folder ${dirname(file)}.`);
    const rows = await interruptible('No backup was made', (signal) =>
      writeBackup(settings, file, { now: new Date(), signal }),
    );
    console.log(`Backed up ${plural(rows, 'row')} to ${file}.`);
  },
};
