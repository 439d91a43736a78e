channels: [conda-forge]
dependencies:
  - cargo-deny=0.19
