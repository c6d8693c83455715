# Each script runs through the real program, and leaves its pictures in the build folder's qa/.
file(GLOB scripts CONFIGURE_DEPENDS *.qa)
foreach(script ${scripts})
    get_filename_component(name "${script}" NAME_WE)
    add_test(NAME qa-${name} COMMAND "${CMAKE_COMMAND}" "-DCAMBER=$<TARGET_FILE:camber>"
             "-DSCRIPT=${script}" "-DOUT=${PROJECT_BINARY_DIR}/qa/${name}"
             -P "${CMAKE_CURRENT_SOURCE_DIR}/run_script.cmake")
endforeach()
