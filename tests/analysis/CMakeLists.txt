camber_test(analysis
    SOURCES test_banking.cpp test_nearest.cpp test_problems.cpp test_profile.cpp
    USES camber_analysis)

if(CAMBER_BUILD_EDITOR)
    add_subdirectory(editor)
endif()
