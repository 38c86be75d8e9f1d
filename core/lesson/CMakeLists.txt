# The static library comes first, since each shared one slows the start of `rddlab run`.
find_library(RDDLAB_YAML NAMES libyaml-cpp.a yaml-cpp REQUIRED)
rddlab_layer(rddlab_lesson rddlab_trace Qt6::Core ${RDDLAB_YAML})
target_precompile_headers(rddlab_lesson PRIVATE <QCoreApplication> <QDir> <QMap> <QRegularExpression> <QSet>)
