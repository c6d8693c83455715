camber_test(undo SOURCES test_edit.cpp USES camber_undo)
