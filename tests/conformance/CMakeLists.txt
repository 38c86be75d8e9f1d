rddlab_tests(rddlab_verify)
target_compile_definitions(conformance_fixtures PRIVATE RDDLAB_PROGRAM="$<TARGET_FILE:rddlab>")
add_dependencies(conformance_fixtures rddlab)
