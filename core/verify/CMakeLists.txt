rddlab_layer(rddlab_verify rddlab_scala rddlab_trace)
qt_add_resources(rddlab_verify harness PREFIX /verify FILES Harness.scala)
