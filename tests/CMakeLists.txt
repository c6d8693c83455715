find_package(Qt6 6.4 REQUIRED COMPONENTS Core Test)

add_library(camber_test_support STATIC support/suite.cpp)
camber_target_defaults(camber_test_support)
target_link_libraries(camber_test_support PUBLIC Qt6::Test)

# camber_test(<layer> [WINDOW] SOURCES ... USES ...): the Qt Test executable test_<layer>.
# WINDOW gives it a QApplication, and so needs a display.
function(camber_test layer)
    cmake_parse_arguments(ARG "WINDOW" "" "SOURCES;USES" ${ARGN})
    set(support "${Camber_SOURCE_DIR}/tests/support")
    if(ARG_WINDOW)
        add_executable(test_${layer} ${ARG_SOURCES} "${support}/window_main.cpp")
        target_link_libraries(test_${layer} PRIVATE Qt6::Widgets)
    else()
        add_executable(test_${layer} ${ARG_SOURCES} "${support}/console_main.cpp")
    endif()
    camber_target_defaults(test_${layer})
    camber_qt_defaults(test_${layer})
    camber_precompile(test_${layer} <QTest>)
    set_target_properties(test_${layer} PROPERTIES AUTOMOC OFF)
    target_include_directories(test_${layer} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
    list(FILTER ARG_SOURCES INCLUDE REGEX "^test_")
    foreach(source ${ARG_SOURCES})
        string(REPLACE ".cpp" ".moc" moc "${CMAKE_CURRENT_BINARY_DIR}/${source}")
        add_custom_command(OUTPUT "${moc}" DEPENDS ${source} "${support}/moc_test.cmake"
            COMMAND "${CMAKE_COMMAND}" "-DMOC=$<TARGET_FILE:Qt6::moc>" "-DOUTPUT=${moc}"
                    "-DSOURCE=${CMAKE_CURRENT_SOURCE_DIR}/${source}" -P "${support}/moc_test.cmake"
            VERBATIM)
        target_sources(test_${layer} PRIVATE "${moc}")
    endforeach()
    target_link_libraries(test_${layer} PRIVATE camber_test_support ${ARG_USES})
    if(NOT MSVC)
        # The code under test is optimised; its tests only need to compile quickly.
        target_compile_options(test_${layer} PRIVATE $<$<CONFIG:Release>:-O1>)
    endif()
    add_test(NAME ${layer} COMMAND test_${layer} WORKING_DIRECTORY "${Camber_SOURCE_DIR}")
endfunction()

add_subdirectory(curve)
add_subdirectory(load)
add_subdirectory(ground)
add_subdirectory(scene)
add_subdirectory(analysis)
add_subdirectory(sim)

if(CAMBER_BUILD_EDITOR)
    add_subdirectory(formats)
    add_subdirectory(undo)
    add_subdirectory(tools)
    add_subdirectory(gl)
    add_subdirectory(app)
    add_subdirectory(qa)
endif()
