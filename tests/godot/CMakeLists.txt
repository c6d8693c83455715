camber_test(godot MODELS
    SOURCES levels.cpp test_godot_engine.cpp test_godot_export.cpp test_godot_import.cpp
         test_godot_placing.cpp test_godot_update.cpp godot4.cpp test_godot4_play.cpp
    USES core/formats/levels/godot core/sim)
