camber_layer(analysis
    SOURCES banking.cpp ground_checks.cpp path_inspection.cpp problems.cpp profile.cpp repairs.cpp
            river_checks.cpp shape_checks.cpp survey.cpp
    USES camber_scene
    PRECOMPILE <span> <unordered_map>)
