import { dayIn } from '@mihenk/shared/dates';
import { config } from '../../runtime/current-config';

export function today(): string {
  return dayIn(config().timeZone);
}
