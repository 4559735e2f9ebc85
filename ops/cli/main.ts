import { StartupError } from '../../cms/src/runtime/startup-error';
import { version } from '../../package.json';
import { resetAdmin } from './reset-admin';
import { start } from './start';

interface Command {
  summary: string;
  /** The names of its arguments. One in brackets may be left out. */
  operands?: string[];
  run(operands: string[], stop: AbortSignal): Promise<void> | void;
}

const COMMANDS: Record<string, Command> = {
  start: {
    summary: 'Serve the website, the portal and the back office on one port',
    run: (_, stop) => start(stop),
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

function usage(name: string, { operands = [] }: Command): string {
  return ['mihenk', name, ...operands].join(' ');
}

function helpText(): string {
  return [
    `Mihenk ${version}`,
    '',
    ...Object.entries(COMMANDS).map(
      ([name, command]) => `  ${usage(name, command).padEnd(30)}${command.summary}`,
    ),
    '',
    'Settings are environment variables, such as PORT, PUBLIC_URL, DATA_DIR and SMTP_URL.',
    'docs/configuration.md lists them all.',
  ].join('\n');
}

export async function main(
  [typed = 'help', ...operands]: string[],
  stop: AbortSignal,
): Promise<void> {
  const name = Object.hasOwn(ALIASES, typed) ? ALIASES[typed] : typed;
  const command = name && Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!name || !command) {
    throw new StartupError(`There is no command "${typed}". "mihenk help" lists them.`);
  }
  if (operands.includes('--help')) return console.log(helpText());
  const names = command.operands ?? [];
  const required = names.filter((operand) => !operand.startsWith('['));
  if (operands.length < required.length || operands.length > names.length) {
    throw new StartupError(`Usage: ${usage(name, command)}`);
  }
  await command.run(operands, stop);
}
