import type { MiddlewareHandler } from 'astro';

/** Astro gives a page that is rendered on demand no props, so they travel as its locals. */
export const onRequest: MiddlewareHandler = ({ props, locals }, next) => {
  Object.assign(props, locals);
  return next();
};
