rddlab_tests(rddlab_app)
