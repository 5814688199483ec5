#!/usr/bin/env node
// The npm package's command. It runs this platform's program, and ends as that does.
'use strict';
const { spawn } = require('child_process');
const { existsSync } = require('fs');
const { join } = require('path');

// Node's own status for a failure is 1, which would read as a finding.
function exitUnreviewed(reason) {
  console.error(`misnomer: ${reason}`);
  process.exit(2);
}

const platform = `${process.platform}-${process.arch}`;
const program = join(__dirname, platform, process.platform === 'win32' ? 'misnomer.exe' : 'misnomer');
if (!existsSync(program)) {
  exitUnreviewed(`this package has no program for ${platform}`);
}

const child = spawn(program, process.argv.slice(2), { stdio: 'inherit' });
child.on('error', (error) => exitUnreviewed(error.message));
child.on('exit', (status, signal) => (signal ? exitUnreviewed(`ended by ${signal}`) : process.exit(status)));
// A terminal sends Ctrl-C to the program as well, and a second one would cut its cleanup short.
process.on('SIGINT', () => {});
for (const signal of ['SIGTERM', 'SIGHUP']) {
  process.on(signal, () => child.kill(signal));
}
