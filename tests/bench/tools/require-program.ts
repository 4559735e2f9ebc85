import { StartupError } from '../../../cms/src/runtime/startup-error';
import { findProgram } from '../../../ops/support/programs';

/** For a program that Debian packages under the same name. */
export function requireProgram(name: string): string {
  const found = findProgram([name], ['/usr/sbin']);
  if (found) return found;
  throw new StartupError(`${name} is needed: on Debian, "sudo apt-get install ${name}".`);
}
