# Firmware with little of the library beyond its file server, and room for any program beside it.
EXTENDS = mps2-an385
FIT_LIBRARY = yes
TABLES_TRAVEL = yes
APPLICATION_START = 0x00058000
APPLICATION_SIZE = 3456K
