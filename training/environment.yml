# The trainer on a processor, and its checks. For a GPU, change pytorch-cpu to pytorch-gpu.
channels: [conda-forge]
dependencies:
  - python=3.12
  - pytorch-cpu=2.13
  - numpy
  - psutil
  - pip
  - pip: [mypy==2.5.0, types-psutil==7.2.2.20261223, pytest==9.2.0, ruff==0.17.8, onnx==1.24.0, onnxruntime==1.32.0]
