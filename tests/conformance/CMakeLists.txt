rddlab_tests(rddlab_verify)
target_compile_definitions(conformance_fixtures PUBLIC RDDLAB_PROGRAM="$<TARGET_FILE:rddlab>")
add_dependencies(conformance_fixtures rddlab)
