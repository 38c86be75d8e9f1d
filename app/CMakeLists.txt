add_executable(rddlab main.cpp)
target_compile_definitions(rddlab PRIVATE RDDLAB_VERSION="${PROJECT_VERSION}")
target_link_libraries(rddlab PRIVATE ${RDDLAB_ALLOCATOR})

if(NOT RDDLAB_WINDOW)
    file(GLOB_RECURSE commands CONFIGURE_DEPENDS cli/*.cpp)
    list(FILTER commands EXCLUDE REGEX "/(Export|Lesson)[^/]*$")
    target_sources(rddlab PRIVATE ${commands})
    target_link_libraries(rddlab PRIVATE rddlab_verify)
    return()
endif()

rddlab_layer(rddlab_app rddlab_base Qt6::Widgets)
foreach(layer rddlab_trace rddlab_engine rddlab_scala rddlab_lesson rddlab_visual)
    if(TARGET ${layer})
        target_link_libraries(rddlab_app PUBLIC ${layer})
    endif()
endforeach()
set_target_properties(rddlab_app PROPERTIES AUTOMOC ON)
target_compile_definitions(rddlab_app PRIVATE RDDLAB_VERSION="${PROJECT_VERSION}")
target_precompile_headers(rddlab_app PRIVATE <QAction> <QApplication> <QBoxLayout> <QDir> <QFile> <QKeyEvent> <QLabel>
    <QMenu> <QPainter> <QPlainTextEdit> <QPushButton> <QTimer> <QToolButton> <QWidget>
    <QDialog> <QElapsedTimer> <QFileInfo> <QJsonObject> <QPointer> <QRegularExpression> <QTextBlock>)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB bundled CONFIGURE_DEPENDS ${resources}/icons/*.svg ${resources}/*/*.scala ${resources}/style.qss
    ${resources}/new-lesson/*)
qt_add_resources(rddlab_app bundled PREFIX / BASE ${resources} FILES ${bundled})
file(GLOB_RECURSE tutorials CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tutorials/*.yaml ${PROJECT_SOURCE_DIR}/tutorials/*.md)
qt_add_resources(rddlab_app tutorials PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${tutorials})
find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
set(chinese ${resources}/translations/rddlab_zh_CN.ts ${resources}/translations/help_zh_CN.ts)
set(catalogues ${CMAKE_CURRENT_BINARY_DIR}/rddlab_zh_CN.qm)
add_custom_command(OUTPUT ${catalogues} COMMAND Qt6::lrelease -silent ${chinese} -qm ${catalogues} DEPENDS ${chinese})
qt_add_resources(rddlab_app translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})

target_link_libraries(rddlab_app PUBLIC rddlab_verify)
target_link_libraries(rddlab PRIVATE rddlab_app)
target_compile_definitions(rddlab PRIVATE RDDLAB_WINDOW)
