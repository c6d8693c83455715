camber_test(levels WINDOW
    SOURCES level_folder.cpp test_godot_scenery.cpp test_ldtk.cpp test_tiled_in_place.cpp
         test_tiled_look.cpp test_walls.cpp
    USES core/formats/files viewport/gl/widget viewport/tools)
