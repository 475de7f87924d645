#!/usr/bin/env node
import { createRequire } from 'node:module';

const load = createRequire(new URL('../../dist/', import.meta.url));
const args = process.argv.slice(2);

process.exitCode =
  args.length > 0
    ? await load('./cli.cjs').runCommand(args)
    : await load('./start.cjs').startGame();
