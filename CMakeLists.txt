cmake_minimum_required(VERSION 3.25)
project(rddlab VERSION 0.1.0 DESCRIPTION "Watch your own records move through Spark" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/bin)

option(RDDLAB_WINDOW "Build the window and the commands that paint; off leaves run and verify" ON)
set(RDDLAB_SANITIZERS "" CACHE STRING "The value of -fsanitize, such as address,undefined")

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Svg Test)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

# Contraction would change the last digits of a Double, which must be the JVM's.
add_compile_options(-Wall -Wextra -Werror -ffp-contract=off)
# A Value is written as two words. Reading it back as one vector would stall until both stores have finished.
add_compile_options(-fno-tree-slp-vectorize)
# Qt asks for -fPIC, under which every call and thread-local would be compiled as if for a shared library.
add_compile_options(-fno-semantic-interposition -fvisibility=hidden -ftls-model=initial-exec)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
    add_compile_options(-mpopcnt)
endif()
add_compile_definitions(QT_NO_KEYWORDS)
include_directories(${PROJECT_SOURCE_DIR})

if(RDDLAB_SANITIZERS)
    add_compile_options(-fsanitize=${RDDLAB_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${RDDLAB_SANITIZERS})
else()
    find_package(mimalloc REQUIRED)
    set(RDDLAB_ALLOCATOR mimalloc)
endif()

set(RDDLAB_STANDARD_HEADERS <algorithm> <array> <atomic> <functional> <map> <memory> <optional> <span> <string>
    <unordered_map> <unordered_set> <variant> <vector>)

# A layer is a static library of every source below its folder, so a wrong dependency fails to link.
function(rddlab_layer name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(${name} STATIC ${sources})
    set_target_properties(${name} PROPERTIES LINKER_LANGUAGE CXX)
    target_link_libraries(${name} PUBLIC ${ARGN})
    target_precompile_headers(${name} PRIVATE ${RDDLAB_STANDARD_HEADERS})
endfunction()

enable_testing()
set(folders core/base core/value core/trace core/engine core/scala core/verify core/lesson visual app packaging tests)
if(NOT RDDLAB_WINDOW)
    list(REMOVE_ITEM folders visual packaging)
endif()
foreach(folder ${folders})
    add_subdirectory(${folder})
endforeach()

# These layers spend their time inside Qt, so optimising them further only lengthens the build.
foreach(layer rddlab_verify rddlab_lesson rddlab_visual rddlab_app)
    if(TARGET ${layer})
        target_compile_options(${layer} PRIVATE $<$<CONFIG:Release>:-O1>)
    endif()
endforeach()
