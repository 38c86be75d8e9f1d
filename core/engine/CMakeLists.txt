find_package(ZLIB REQUIRED)
rddlab_layer(rddlab_engine rddlab_value rddlab_trace ZLIB::ZLIB)
