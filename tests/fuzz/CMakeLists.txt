# Each NAMEFuzzer.cpp is a libFuzzer target in the fuzz preset. In any other build it is a test that replays the kept
# findings in findings/NAME and the given seeds.
add_library(fuzz_replay STATIC Replay.cpp)
target_link_libraries(fuzz_replay PUBLIC Qt6::Core)

function(rddlab_fuzzer name layer seeds)
    add_executable(${name}Fuzzer ${name}Fuzzer.cpp)
    target_link_libraries(${name}Fuzzer PRIVATE ${layer})
    if(RDDLAB_SANITIZERS MATCHES fuzzer)
        target_link_options(${name}Fuzzer PRIVATE -fsanitize=fuzzer)
    else()
        target_link_libraries(${name}Fuzzer PRIVATE fuzz_replay)
        set_target_properties(${name}Fuzzer PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/tests/bin)
        add_test(NAME fuzz/${name} COMMAND ${name}Fuzzer ${CMAKE_CURRENT_SOURCE_DIR}/findings/${name} ${seeds})
    endif()
endfunction()

rddlab_fuzzer(Scala rddlab_scala ${PROJECT_SOURCE_DIR}/tests/conformance/cases)
rddlab_fuzzer(Lesson rddlab_lesson ${PROJECT_SOURCE_DIR}/tutorials)
rddlab_fuzzer(Trace rddlab_trace ${PROJECT_SOURCE_DIR}/tests/core/samples)
if(RDDLAB_WINDOW)
    rddlab_fuzzer(Picture rddlab_visual ${PROJECT_SOURCE_DIR}/tests/core/samples)
endif()
