cmake_minimum_required(VERSION 3.25)
project(rampkit VERSION 0.2.0 LANGUAGES CXX)

# The tests are on by default where their libraries are, so that the program builds without them.
find_package(Catch2 CONFIG QUIET)
find_library(DEVIL_LIBRARY IL)
find_library(GLES_LIBRARY GLESv2)
if(Catch2_FOUND AND DEVIL_LIBRARY AND GLES_LIBRARY)
  set(can_test ON)
endif()
option(RAMPKIT_TESTS "Build the tests" ${can_test})
option(RAMPKIT_WERROR "Treat warnings as errors" OFF)
option(RAMPKIT_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(RAMPKIT_FUZZ "Build the libFuzzer program; needs Clang" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Without contraction, a * b + c rounds the same way on every CPU.
add_compile_options(-ffp-contract=off -fno-math-errno -Wall -Wextra -Wpedantic -Wshadow
                    -Wno-missing-field-initializers $<$<BOOL:${RAMPKIT_WERROR}>:-Werror>)
# GCC 12 sees overlaps and null pointers inside std::string and std::optional where there are none.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
  # From GCC 13: what a temporary Node refers to belongs to its tree, and outlives it.
  add_compile_options($<$<VERSION_GREATER_EQUAL:$<CXX_COMPILER_VERSION>,13>:-Wno-dangling-reference>)
endif()

# Windows's stack is small, and GCC does not align it for the AVX registers that it spills there.
if(MINGW)
  add_compile_options(-Wa,-mbig-obj $<$<CXX_COMPILER_ID:GNU>:-Wa,-muse-unaligned-vector-move>)
  add_link_options(-Wl,--stack,8388608)
endif()

if(RAMPKIT_SANITIZE)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  add_compile_options(${sanitizers} -D_GLIBCXX_ASSERTIONS -DRAMPKIT_SANITIZED)
  add_link_options(${sanitizers})
endif()
if(RAMPKIT_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

find_package(nlohmann_json CONFIG REQUIRED)

add_subdirectory(src)
if(RAMPKIT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

install(FILES README.md CHANGELOG.md src/report/drawing/assets/labels.LICENSE DESTINATION share/doc/rampkit)
install(DIRECTORY docs samples presets DESTINATION share/doc/rampkit PATTERN out EXCLUDE)

set(CPACK_GENERATOR TGZ)
if(EXISTS /usr/bin/dpkg-shlibdeps)
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Bakes, previews and checks ramp and BRDF textures")
set(CPACK_PACKAGE_CONTACT "The rampkit maintainers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS git)
include(CPack)
