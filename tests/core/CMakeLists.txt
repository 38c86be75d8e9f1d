rddlab_tests(rddlab_scala)
