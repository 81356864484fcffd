packages:
  - packages/*
  - apps/*
  - tools

# Lets `npx pnpm test` work in a fresh clone.
verifyDepsBeforeRun: install
