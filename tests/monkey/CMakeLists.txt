camber_test(monkey WINDOW
    SOURCES ledger.cpp monkey.cpp moves.cpp trail.cpp test_monkey.cpp
    USES app)
