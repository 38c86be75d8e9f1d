pkg_check_modules(Graphviz REQUIRED IMPORTED_TARGET GLOBAL libgvc)
pkg_check_modules(Cgif REQUIRED IMPORTED_TARGET GLOBAL cgif)
find_library(GRAPHVIZ_DOT_LAYOUT gvplugin_dot_layout HINTS ${Graphviz_LIBDIR} PATH_SUFFIXES graphviz REQUIRED)

rddlab_layer(rddlab_visual rddlab_trace Qt6::Widgets Qt6::Svg PkgConfig::Graphviz ${GRAPHVIZ_DOT_LAYOUT} PkgConfig::Cgif)
set_target_properties(rddlab_visual PROPERTIES AUTOMOC ON)
target_precompile_headers(rddlab_visual PRIVATE <QCoreApplication> <QFont> <QHash> <QPainter> <QPainterPath> <QString>)
