rddlab_layer(rddlab_visual rddlab_trace Qt6::Gui Qt6::Svg)
target_precompile_headers(rddlab_visual PRIVATE <QCoreApplication> <QFont> <QHash> <QPainter> <QPainterPath> <QString>)
