# Programs that the tests run beside Leeway.
channels: [conda-forge, nodefaults]
dependencies:
  - parallel=20260922
