camber_test(scene
    SOURCES test_file_names.cpp test_path_edits.cpp test_scene_cache.cpp test_scene_merge.cpp
            test_scene_text.cpp
    USES core/scene/cache core/scene/edits core/scene/text)
