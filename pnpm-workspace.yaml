packages:
  - packages/*
  - apps/*

allowBuilds:
  esbuild: false
  # Its script only downloads CUDA files.
  onnxruntime-node: false
  # Its script only prints advice on version ranges.
  protobufjs: false
  # Its script only checks an optional native add-on.
  msgpackr-extract: false
