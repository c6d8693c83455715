# What differs between systems. No other folder includes <windows.h>.
camber_folder()
