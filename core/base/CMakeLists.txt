rddlab_layer(rddlab_base Qt6::Core Threads::Threads)
