import { parseArgs } from 'node:util';
import { StartupError } from '../../platform/process/settings';

export interface Invocation {
  /** The command's one argument, where it takes one. */
  subject: string;
  options: Record<string, string | undefined>;
  flags: Set<string>;
}

export interface Command {
  summary: string;
  subject?: { name: string; meaning: string };
  /** Options that take a value. */
  options?: Record<string, { meaning: string; required?: true }>;
  /** Options that take no value, with their meanings. */
  flags?: Record<string, string>;
  run(invocation: Invocation): Promise<void>;
}

type Commands = Record<string, Command>;

const HELP = ['--help', '-h'];

const inColumns = (rows: readonly (readonly [string, string])[]): string =>
  rows.map(([term, meaning]) => `  ${term.padEnd(24)}${meaning}`).join('\n');

const headOf = (name: string, { subject }: Command): string => (subject ? `${name} <${subject.name}>` : name);

function helpFor(name: string, command: Command): string {
  const { summary, subject, options, flags } = command;
  const terms = Object.entries(options ?? {}).map(
    ([option, { meaning, required }]) => [`--${option}`, required ? `${meaning} (required)` : meaning] as const,
  );
  terms.push(...Object.entries(flags ?? {}).map(([flag, meaning]) => [`--${flag}`, meaning] as const));
  const all = subject ? [[`<${subject.name}>`, subject.meaning] as const, ...terms] : terms;
  const usage = `Usage: amana ${headOf(name, command)}${terms.length > 0 ? ' [options]' : ''}`;
  return [usage, `${summary}.`, inColumns(all)].filter(Boolean).join('\n\n');
}

function parseArguments(name: string, { subject, options = {}, flags = {} }: Command, args: string[]): Invocation {
  const refuse = (problem: string): StartupError => new StartupError(`${problem} See amana ${name} --help.`);
  const types = Object.fromEntries(Object.keys(options).map((option) => [option, { type: 'string' as const }]));
  // Not strict, because the parser's own complaints run to several lines.
  const { tokens, positionals } = parseArgs({ args, options: types, strict: false, tokens: true });
  const values: Invocation['options'] = {};
  const flagsSet = new Set<string>();
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    if (Object.hasOwn(flags, token.name)) {
      if (token.value !== undefined) throw refuse(`${token.rawName} takes no value.`);
      flagsSet.add(token.name);
      continue;
    }
    if (!Object.hasOwn(options, token.name)) throw refuse(`There is no option ${token.rawName}.`);
    if (!token.value?.trim() || token.value.startsWith('--')) throw refuse(`${token.rawName} needs a value.`);
    values[token.name] = token.value;
  }

  const extra = positionals[subject ? 1 : 0];
  if (extra !== undefined) throw refuse(`"${extra}" was not expected. Put quotes around a value that has spaces.`);
  const missing = [
    ...(subject && !positionals[0] ? [`<${subject.name}>`] : []),
    ...Object.keys(options)
      .filter((option) => options[option]?.required && !values[option])
      .map((option) => `--${option}`),
  ];
  if (missing.length > 0) throw refuse(`Please give ${missing.join(', ')}.`);
  return { subject: positionals[0] ?? '', options: values, flags: flagsSet };
}

/** A command's name may be several words. `footer` ends the general help. */
export async function dispatch(commands: Commands, args: string[], footer: string): Promise<void> {
  const all = Object.entries(commands);
  const found = all.find(([name]) => name.split(' ').every((word, index) => args[index] === word));
  const wantsHelp = args.some((arg) => HELP.includes(arg));
  if (found) {
    const [name, command] = found;
    if (wantsHelp) console.log(helpFor(name, command));
    else await command.run(parseArguments(name, command, args.slice(name.split(' ').length)));
  } else if (wantsHelp || args.length === 0 || args[0] === 'help') {
    const list = inColumns(all.map(([name, command]) => [headOf(name, command), command.summary]));
    console.log(`Usage: amana <command> [--help]\n\n${list}\n\n${footer}`);
  } else {
    const typed = args.slice(0, 2).filter((arg) => !arg.startsWith('-'));
    throw new StartupError(`There is no command "${typed.join(' ') || args[0]}". See amana --help.`);
  }
}
