rddlab_tests(rddlab_app)

add_test(NAME lessons/check COMMAND rddlab lesson check)
set_tests_properties(lessons/check PROPERTIES TIMEOUT 1800)
