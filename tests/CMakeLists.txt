find_package(Catch2 CONFIG REQUIRED)
include(Catch)

# Tests take far longer to optimise than to run.
add_compile_options(-O0)
include_directories(${CMAKE_CURRENT_SOURCE_DIR})

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${sources})
target_link_libraries(test_support PUBLIC rampkit_report Catch2::Catch2WithMain nlohmann_json::nlohmann_json)
target_compile_definitions(test_support PRIVATE PROJECT_ROOT="${PROJECT_SOURCE_DIR}")

# Makes LABEL_tests from the files that the patterns name. `ctest -L LABEL` runs it.
function(rampkit_tests label)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  add_executable(${label}_tests ${sources})
  target_link_libraries(${label}_tests PRIVATE test_support)
  add_dependencies(${label}_tests rampkit)
  catch_discover_tests(${label}_tests PROPERTIES LABELS ${label} SKIP_REGULAR_EXPRESSION "SKIPPED:" TIMEOUT 300)
endfunction()

rampkit_tests(unit unit/*.cpp fuzz/targets.cpp)
rampkit_tests(system cli/*.cpp engines/*.cpp)

# Small programs that tests start, to reach other people's libraries.
add_executable(egl_sphere programs/egl_sphere.cpp)
target_link_libraries(egl_sphere PRIVATE rampkit_report EGL GLESv2)
add_executable(devil_read programs/devil_read.cpp)
target_link_libraries(devil_read PRIVATE rampkit_report IL)
add_dependencies(system_tests egl_sphere devil_read)

if(RAMPKIT_FUZZ)
  add_executable(rampkit_fuzz fuzz/main.cpp fuzz/targets.cpp)
  target_link_libraries(rampkit_fuzz PRIVATE rampkit_check -fsanitize=fuzzer)
endif()
