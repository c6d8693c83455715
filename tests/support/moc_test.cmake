# Runs MOC on SOURCE into OUTPUT, with the raw strings taken out. The moc of Qt 6.4 misreads them,
# and then leaves out slots, or the whole class, without failing.
file(READ "${SOURCE}" text)
string(REGEX REPLACE "R\"\\([^)]*(\\)+[^)\"][^)]*)*\\)+\"" "\"\"" text "${text}")
file(WRITE "${OUTPUT}.in" "${text}")
execute_process(COMMAND "${MOC}" -i --no-notes "${OUTPUT}.in" -o "${OUTPUT}"
                COMMAND_ERROR_IS_FATAL ANY)
