camber_test(undo SOURCES test_edit.cpp ../proofs/memory/heap_counter.cpp USES core/scene/text undo)
