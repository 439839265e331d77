# A Clang toolchain and current libraries. libspng and stb must come from the system.
name: rampkit
channels: [conda-forge]
dependencies:
  - catch2>=3
  - clangxx
  - cli11
  - cmake
  - eigen>=5
  - fmt
  - libdeflate
  - ninja
  - nlohmann_json
  - openimageio
  - pkg-config
  - pugixml
  - tbb-devel
  - xsimd
  - xxhash
  - yaml-cpp
