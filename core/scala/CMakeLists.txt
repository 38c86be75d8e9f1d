rddlab_layer(rddlab_scala rddlab_engine)

find_package(Boost 1.81 REQUIRED)
pkg_check_modules(PCRE2 REQUIRED IMPORTED_TARGET libpcre2-8)
target_link_libraries(rddlab_scala PRIVATE Boost::headers PkgConfig::PCRE2)
