import { StartupError } from '../../cms/src/runtime/startup-error';
import { version } from '../../package.json';
import { backUp, restore } from './backup';
import { exportSite } from './export-site';
import { resetAdmin } from './reset-admin';
import { start } from './start';

interface Command {
  summary: string;
  /** The names of its arguments. One in brackets may be left out. */
  operands?: string[];
  /** Its flags, with what each does. */
  flags?: Record<string, string>;
  run(operands: string[], stop: AbortSignal, flags: string[]): Promise<void> | void;
}

const COMMANDS: Record<string, Command> = {
  start: {
    summary: 'Serve the website, the portal and the back office on one port',
    flags: { '--demo': 'Add a sample company and one account for each role' },
    run: (_, stop, flags) => start({ demo: flags.includes('--demo') }, stop),
  },
  backup: {
    summary: 'Write the database, the files and the secret into one archive',
    operands: ['FILE'],
    run: ([file = ''], stop) => backUp(file, stop),
  },
  restore: {
    summary: 'Check a backup and put it into the database and the storage',
    operands: ['FILE'],
    flags: { '--force': 'Replace the data that is there', '--check': 'Only check the backup' },
    run: ([file = ''], stop, flags) =>
      restore(file, { force: flags.includes('--force'), check: flags.includes('--check') }, stop),
  },
  'export-site': {
    summary: 'Copy the built website into a folder, for a static host',
    operands: ['DIR'],
    run: ([dir = ''], stop) => exportSite(dir, stop),
  },
  'reset-admin': {
    summary: 'Get a locked-out admin back in: the owner, or the one named',
    operands: ['[EMAIL]'],
    run: ([email], stop) => resetAdmin(email, stop),
  },
  help: { summary: 'Show this text', run: () => console.log(helpText()) },
  '--version': { summary: 'Show the version', run: () => console.log(version) },
};

const ALIASES: Record<string, string> = { '--help': 'help', '-h': 'help', '-v': '--version' };

function usage(name: string, { operands = [], flags = {} }: Command): string {
  return ['mihenk', name, ...Object.keys(flags).map((flag) => `[${flag}]`), ...operands].join(' ');
}

function helpText(): string {
  return [
    `Mihenk ${version}`,
    '',
    ...Object.entries(COMMANDS).flatMap(([name, command]) => [
      `  ${usage(name, command).padEnd(41)}${command.summary}`,
      ...Object.entries(command.flags ?? {}).map(([flag, does]) => `    ${flag.padEnd(39)}${does}`),
    ]),
    '',
    'Settings are environment variables, such as PORT, PUBLIC_URL, DATA_DIR and SMTP_URL.',
    'docs/configuration.md lists them all.',
  ].join('\n');
}

export async function main([typed = 'help', ...args]: string[], stop: AbortSignal): Promise<void> {
  const name = Object.hasOwn(ALIASES, typed) ? ALIASES[typed] : typed;
  const command = name && Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!name || !command) {
    throw new StartupError(`There is no command "${typed}". "mihenk help" lists them.`);
  }
  if (args.includes('--help')) return console.log(helpText());
  const flags = args.filter((arg) => Object.hasOwn(command.flags ?? {}, arg));
  const operands = args.filter((arg) => !flags.includes(arg));
  const names = command.operands ?? [];
  const required = names.filter((operand) => !operand.startsWith('['));
  // A mistyped flag must not be taken for a file's name.
  const isMistyped = operands.some((operand) => operand === '' || operand.startsWith('-'));
  if (isMistyped || operands.length < required.length || operands.length > names.length) {
    throw new StartupError(`Usage: ${usage(name, command)}`);
  }
  await command.run(operands, stop, flags);
}
