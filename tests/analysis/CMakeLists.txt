camber_test(analysis
    SOURCES test_banking.cpp test_nearest.cpp test_problems.cpp test_profile.cpp
    USES core/analysis core/scene/text)

if(CAMBER_BUILD_EDITOR)
    add_subdirectory(editor)
endif()
