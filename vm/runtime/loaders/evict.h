/* Drops the translated code that no frame is running. A method is translated again when next called. */
#pragma once

/* After a collection. It does nothing unless the method area has run out, and is still too full. */
void evict_make_room(void);
