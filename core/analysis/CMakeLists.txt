camber_layer(analysis
    SOURCES banking.cpp ground_checks.cpp path_inspection.cpp problems.cpp profile.cpp repairs.cpp
            river_checks.cpp shape_checks.cpp surroundings.cpp survey.cpp wall_checks.cpp
    USES camber_scene
    PRIVATE_USES camber_sandbox
    PRECOMPILE <span> <unordered_map>)
