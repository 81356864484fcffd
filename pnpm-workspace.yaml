packages:
  - packages/*
  - apps/*
  - tools

# Lets `npx pnpm test` work in a fresh clone.
verifyDepsBeforeRun: install

# Later versions of this dependency of knip need Node 22.
overrides:
  strip-json-comments: 5.0.3

# It comes with onnxruntime-web, and its script only prints advice.
allowBuilds:
  protobufjs: false
