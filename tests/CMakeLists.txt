find_package(Catch2 CONFIG REQUIRED)
include(Catch)

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp unit/*.cpp cli/*.cpp engines/*.cpp)
add_executable(rampkit_tests ${sources} fuzz/targets.cpp)
target_include_directories(rampkit_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(rampkit_tests PRIVATE rampkit_report Catch2::Catch2WithMain
                                            nlohmann_json::nlohmann_json)

# Each C++ file in programs/ is a small program that tests start.
file(GLOB programs CONFIGURE_DEPENDS programs/*.cpp)
foreach(source IN LISTS programs)
  cmake_path(GET source STEM name)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE rampkit_report EGL GLESv2 IL)
  add_dependencies(rampkit_tests ${name})
endforeach()
target_compile_definitions(rampkit_tests PRIVATE PROJECT_ROOT="${PROJECT_SOURCE_DIR}")
# Tests take far longer to optimise than to run.
target_compile_options(rampkit_tests PRIVATE -O0)
add_dependencies(rampkit_tests rampkit)

catch_discover_tests(rampkit_tests PROPERTIES SKIP_REGULAR_EXPRESSION "SKIPPED:" TIMEOUT 300)

if(RAMPKIT_FUZZ)
  add_executable(rampkit_fuzz fuzz/main.cpp fuzz/targets.cpp)
  target_include_directories(rampkit_fuzz PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(rampkit_fuzz PRIVATE rampkit_report -fsanitize=fuzzer)
endif()
