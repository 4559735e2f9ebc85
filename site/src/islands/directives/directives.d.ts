import 'astro';
import type { Calendar } from './today';

declare module 'astro' {
  interface AstroClientDirectives {
    'client:intent'?: boolean | string;
    'client:today'?: Calendar;
  }
}
