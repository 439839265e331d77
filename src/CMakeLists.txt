find_package(PkgConfig REQUIRED)
find_package(CLI11 CONFIG REQUIRED)
find_package(Eigen3 CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)
find_package(TBB CONFIG REQUIRED)
# Static where there is a choice: each shared library adds a tenth of a millisecond to every start.
block()
  list(PREPEND CMAKE_FIND_LIBRARY_SUFFIXES .a)
  pkg_check_modules(deflate REQUIRED IMPORTED_TARGET libdeflate)
  pkg_check_modules(pugixml REQUIRED IMPORTED_TARGET pugixml)
  pkg_check_modules(yaml REQUIRED IMPORTED_TARGET yaml-cpp)
endblock()
pkg_check_modules(spng REQUIRED IMPORTED_TARGET spng)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
# Debian's CMake target for xsimd links a library that does not exist.
find_path(XSIMD_INCLUDE_DIR xsimd/xsimd.hpp REQUIRED)
find_path(STB_INCLUDE_DIR stb_truetype.h PATH_SUFFIXES stb REQUIRED)

# One library per folder. It links, and so may include, only the layers that are named after it.
function(rampkit_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/(lane_kernels|main)\\.cpp$")
  add_library(rampkit_${name} STATIC ${sources})
  target_include_directories(rampkit_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  list(TRANSFORM ARGN PREPEND rampkit_)
  target_link_libraries(rampkit_${name} PUBLIC ${ARGN})
endfunction()

rampkit_layer(base)
rampkit_layer(color base)
rampkit_layer(expr color)
rampkit_layer(gradient color)
rampkit_layer(texture color)
rampkit_layer(sampler texture)
rampkit_layer(model expr sampler)
rampkit_layer(render model)
rampkit_layer(tables render)
rampkit_layer(fit render gradient)
rampkit_layer(measure render)
rampkit_layer(engine render)
rampkit_layer(preset tables fit measure engine)
rampkit_layer(check preset)
rampkit_layer(report check)
rampkit_layer(cli report)

# <windows.h> must not leave its macros to the files that follow.
set_source_files_properties(base/platform.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(rampkit_base SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
target_link_libraries(rampkit_base PUBLIC fmt::fmt-header-only PRIVATE TBB::tbb PkgConfig::yaml ${CMAKE_DL_LIBS})
target_link_libraries(rampkit_texture PRIVATE Eigen3::Eigen nlohmann_json::nlohmann_json
                                              PkgConfig::deflate PkgConfig::spng)
target_link_libraries(rampkit_gradient PRIVATE PkgConfig::pugixml)
target_link_libraries(rampkit_sampler PRIVATE rampkit_stb)
target_link_libraries(rampkit_fit PRIVATE Eigen3::Eigen)
target_link_libraries(rampkit_check PRIVATE nlohmann_json::nlohmann_json)
target_link_libraries(rampkit_report PRIVATE rampkit_stb nlohmann_json::nlohmann_json)
target_link_libraries(rampkit_cli PRIVATE CLI11::CLI11)
target_compile_definitions(rampkit_report PUBLIC RAMPKIT_VERSION="${PROJECT_VERSION}")

add_executable(rampkit cli/main.cpp)
target_link_libraries(rampkit PRIVATE rampkit_cli)

# stb's headers hold their own implementation, which is not ours to warn about.
file(CONFIGURE OUTPUT stb.cpp CONTENT [[
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>
#define STB_DXT_IMPLEMENTATION
#include <cstring>
#include <stb_dxt.h>
]])
add_library(rampkit_stb STATIC ${CMAKE_CURRENT_BINARY_DIR}/stb.cpp)
target_include_directories(rampkit_stb SYSTEM PUBLIC ${STB_INCLUDE_DIR})
target_compile_options(rampkit_stb PRIVATE -w)

# The lane kernels, once per instruction set. Always optimised, so that all they use is inlined.
function(rampkit_kernels name arch)
  add_library(rampkit_${name} STATIC base/lane_kernels.cpp)
  target_include_directories(rampkit_${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_compile_definitions(rampkit_${name} PRIVATE RAMPKIT_KERNELS=${name}_kernels RAMPKIT_ARCH=${arch})
  target_compile_options(rampkit_${name} PRIVATE -O2 ${ARGN})
  target_include_directories(rampkit_${name} SYSTEM PRIVATE ${XSIMD_INCLUDE_DIR})
  target_link_libraries(rampkit_base PRIVATE rampkit_${name})
endfunction()

rampkit_kernels(baseline default_arch)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  rampkit_kernels(avx2 avx2 -mavx2)
  # GCC 12 warns about its own AVX-512 header.
  rampkit_kernels(avx512 avx512bw -mavx512f -mavx512cd -mavx512dq -mavx512bw -Wno-uninitialized)
  target_compile_definitions(rampkit_base PRIVATE RAMPKIT_X86_TARGETS)
endif()

# Built-in presets and models, and the assets of each layer.
file(GLOB_RECURSE embedded CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/presets/*.yaml)
file(GLOB assets CONFIGURE_DEPENDS */*/assets/*)
list(APPEND embedded ${assets})
add_custom_command(
  OUTPUT embedded_files.cpp
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} "-DFILES=${embedded}"
          -DOUTPUT=embedded_files.cpp -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
  DEPENDS ${embedded} embed.cmake
  COMMENT "Embedding presets and assets"
  VERBATIM)
add_library(rampkit_embedded STATIC embedded_files.cpp)
target_include_directories(rampkit_embedded PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_options(rampkit_embedded PRIVATE -Wno-overlength-strings)
target_link_libraries(rampkit_base PRIVATE rampkit_embedded)

# The module is found from the program, at the same relative path whether built or installed.
# pkg-config, since Debian's CMake target names a folder that may not exist.
set(module_folder lib/rampkit)
target_compile_definitions(rampkit_texture PRIVATE
  RAMPKIT_OIIO_MODULE="../${module_folder}/rampkit_oiio${CMAKE_SHARED_MODULE_SUFFIX}")
pkg_check_modules(oiio REQUIRED IMPORTED_TARGET OpenImageIO)
add_library(rampkit_oiio MODULE oiio/module.cpp)
target_include_directories(rampkit_oiio PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(rampkit_oiio PRIVATE PkgConfig::oiio fmt::fmt)
set_target_properties(rampkit_oiio PROPERTIES PREFIX "" CXX_VISIBILITY_PRESET hidden
                      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${module_folder})
add_dependencies(rampkit rampkit_oiio)

install(TARGETS rampkit RUNTIME DESTINATION bin)
install(TARGETS rampkit_oiio LIBRARY DESTINATION ${module_folder})
set_target_properties(rampkit rampkit_oiio PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
