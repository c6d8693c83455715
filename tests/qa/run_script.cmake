# Runs SCRIPT in an empty folder, on a display of its own so that a real mouse cannot disturb it.
if(CMAKE_HOST_SYSTEM_NAME STREQUAL "Linux")
    unset(ENV{DISPLAY})
    unset(ENV{WAYLAND_DISPLAY})
endif()
file(REMOVE_RECURSE "${OUT}")
execute_process(COMMAND "${CAMBER}" qa "${SCRIPT}" --out "${OUT}" COMMAND_ERROR_IS_FATAL ANY)
