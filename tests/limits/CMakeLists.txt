# The cap is on address space, which is Linux's to enforce, and of which a sanitizer takes terabytes.
find_package(Python3 3.10 COMPONENTS Interpreter)
if(Python3_FOUND AND CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT CAMBER_SANITIZE)
    add_test(NAME limits COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/limits.py"
             $<TARGET_FILE:camber>)
    set_tests_properties(limits PROPERTIES TIMEOUT 3600)
endif()
