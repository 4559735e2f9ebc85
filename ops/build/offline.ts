/**
 * Runs ahead of everything in a build's processes. Some build tools look for updates or send usage
 * data, and a new version may begin to. Pipes between processes have a path, and are let through.
 */
const REFUSE_CONNECTIONS = `
  import { Socket } from 'node:net';
  const { connect } = Socket.prototype;
  Socket.prototype.connect = function (...args) {
    if (args.flat()[0].path) return connect.apply(this, args);
    process.nextTick(() => this.destroy(new Error('A build connects to nobody')));
    return this;
  };`;

/** Variables with which Node.js opens no network connection. */
export function offline(): NodeJS.ProcessEnv {
  const preload = `--import=data:text/javascript,${encodeURIComponent(REFUSE_CONNECTIONS)}`;
  return { NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ''} ${preload}` };
}
