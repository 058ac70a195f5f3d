// Not by the launcher, which builds if a source has changed, and so would empty `out` under the other tests' hosts.
const { main } = await import('../../out/main/cli.js')
process.exitCode = await main(['serve', ...process.argv.slice(2)])
