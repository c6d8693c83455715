camber_layer(stage SOURCES animations.cpp input.cpp stage.cpp travellers.cpp tweens.cpp
    USES camber_scene PRECOMPILE <span> <unordered_map>)
add_subdirectory(physics)
add_subdirectory(script)
camber_layer(sim SOURCES script_host.cpp simulation.cpp USES camber_stage PRIVATE_USES camber_physics camber_script)
