# Apart from the toolchain for two reasons: Emscripten 4.0.9's package pins binaryen 117, which
# cannot link at -O2 or above; and this include/ holds no host headers, so wasm builds may use it.
channels: [conda-forge, nodefaults]
dependencies:
  - binaryen=121
  - nlohmann_json=3.12.0
  - cli11=2.7.2
  - doctest=2.5.2
  - unordered_dense=4.8.1
  - fmt=12.2.0
  - libboost-headers=1.91.0
  - magic_enum=0.9.8
  - rapidjson=1.1.0.post20250205
