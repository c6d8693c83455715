# libcamber, the shared library with the C interface.
add_library(camber_c SHARED camber.cpp)
add_library(Camber::c ALIAS camber_c)
camber_target_defaults(camber_c)
set_target_properties(camber_c PROPERTIES EXPORT_NAME c OUTPUT_NAME camber DEFINE_SYMBOL CAMBER_EXPORTS
                      VERSION ${PROJECT_VERSION} SOVERSION 0 VISIBILITY_INLINES_HIDDEN ON
                      INTERFACE_COMPILE_FEATURES "")
target_include_directories(camber_c PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
target_link_libraries(camber_c PRIVATE Camber::load)
if(WIN32)
    set_target_properties(camber_c PROPERTIES PREFIX "")
endif()
if(MINGW)
    # So that the DLL needs nothing beside it.
    target_link_options(camber_c PRIVATE -static)
elseif(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    target_link_options(camber_c PRIVATE LINKER:--exclude-libs,ALL LINKER:--gc-sections)
endif()

if(CAMBER_INSTALL)
    install(TARGETS camber_c EXPORT CamberLibraries COMPONENT libraries
            INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
    install(DIRECTORY include/camber TYPE INCLUDE COMPONENT libraries)
    # Relative, so that the installed tree can be moved.
    file(RELATIVE_PATH includes "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
    configure_file(camber.pc.in camber.pc @ONLY)
    install(FILES "${CMAKE_CURRENT_BINARY_DIR}/camber.pc"
            DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig" COMPONENT libraries)
endif()
