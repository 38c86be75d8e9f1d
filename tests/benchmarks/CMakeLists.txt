# Not a test: scripts/benchmark builds and runs it.
add_executable(WindowBenchmark EXCLUDE_FROM_ALL WindowBenchmark.cpp)
set_target_properties(WindowBenchmark PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/tests/bin)
target_link_libraries(WindowBenchmark PRIVATE app_fixtures ${RDDLAB_ALLOCATOR})
