EXTENDS = host
TITLE = This computer, with AddressSanitizer and UBSan
CORE = host-checked
