# The two libraries that games link, and the package that find_package(Camber) reads.

if(CAMBER_INSTALL)
    include(CMakePackageConfigHelpers)
    include(GNUInstallDirs)
endif()

# camber_public_library(<name>): offers camber_<name> as Camber::<name>, with its include/ folder.
function(camber_public_library name)
    set(target camber_${name})
    add_library(Camber::${name} ALIAS ${target})
    # Position-independent, so that it can go into an engine's plug-in.
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON
                          CXX_VISIBILITY_PRESET hidden)
    target_include_directories(${target} PUBLIC
                               "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
    if(CAMBER_INSTALL)
        install(TARGETS ${target} EXPORT CamberLibraries
                INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
        install(DIRECTORY include/camber TYPE INCLUDE)
    endif()
endfunction()

function(camber_install_package)
    set(folder "${CMAKE_INSTALL_LIBDIR}/cmake/Camber")
    set(version "${Camber_BINARY_DIR}/CamberConfigVersion.cmake")
    # The interface only grows, so any later version will do.
    write_basic_package_version_file("${version}" COMPATIBILITY AnyNewerVersion)
    install(EXPORT CamberLibraries NAMESPACE Camber:: DESTINATION "${folder}")
    install(FILES "${Camber_SOURCE_DIR}/cmake/CamberConfig.cmake" "${version}"
            DESTINATION "${folder}")
endfunction()
