# Compilers, build tools, and the libraries that only native tests link.
channels: [conda-forge, nodefaults]
dependencies:
  - emscripten=4.0.9
  - clang=21.1.8
  - clangxx=21.1.8
  - nodejs=22
  - python=3.12
  - cmake>=3.28,<5
  - ninja=1
  - ccache=4
  - rapidcheck=2023.4.13
  - benchmark=1.9.5
