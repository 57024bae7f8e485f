#include "boot/update/upload.h"

#include "boot/update/slots.h"
#include "boot/update/trust.h"
#include "vm/model/archive/layout.h"
#include "vm/runtime/core/log.h"

/* Each waits three seconds, so a person has a minute to start the sender. */
enum { INVITATIONS = 20 };

/* A reason is a format, which may use the file's size and then the slot's room. */
static const char damaged[] = "the archive is damaged; build it again";
static const char flash_failed[] =
    "the flash did not take the data; it is worn out or protected, or the emulator "
    "cannot program it";

static const char *check_size(uint32_t size, uint32_t room) {
    if (room == 0)
        return "the present application fills both slots; replace it with 'barebean flash'";
    if (size > room)
        return "the file has %d bytes, and a slot has room for %d; 'barebean flash' can use both slots";
    return size == 0 ? "the file is empty, or the sender did not give its size" : NULL;
}

/* All that the first block can tell, so that a plain mistake does not cost the slot its contents. */
static const char *check_header(const Upload *upload, Text first, uint32_t size) {
    const ArchiveHeader *header = (const ArchiveHeader *)first.bytes;
    if (first.length < sizeof *header || header->magic != ARCHIVE_MAGIC)
        return "the file is not an archive; make one with 'barebean build -o app.bba'";
    if (header->version > ARCHIVE_VERSION)
        return "the archive needs newer firmware";
    if (header->size > size || header->signature_size != size - header->size)
        return damaged;
    if (header->firmware_id != 0 && header->firmware_id != upload->firmware_id)
        return "the archive was built for another board or other firmware";
    if (header->flags & LAUNCH_NO_VERIFY)
        return "an upload is always verified; build it without -Xverify:none";
    if (trust_is_required() && header->signature_size == 0)
        return "the archive is not signed, and this firmware runs only signed ones";
    return NULL;
}

static const char *check_whole(uint32_t slot, uint32_t size) {
    Archive archive;
    if (archive_open(&archive, slots_start(slot), size) != ARCHIVE_OK ||
        archive_check(&archive) != ARCHIVE_OK)
        return damaged;
    return trust_allows(&archive) ? NULL : "the archive was altered, or signed with another key";
}

static const char *receive_file(const Upload *upload, Ymodem *ymodem) {
    Text part;
    YmodemStatus status;
    for (uint32_t offset = 0; (status = ymodem_read(ymodem, &part)) == YMODEM_OK; offset += part.length) {
        const char *reason = offset == 0 ? check_header(upload, part, ymodem->size) : NULL;
        if (reason != NULL)
            return reason;
        if (!slots_write(upload->slot, offset, part))
            return flash_failed;
    }
    if (status != YMODEM_END || ymodem->left != 0)
        return "the transfer broke off";
    const char *reason = check_whole(upload->slot, ymodem->size);
    return reason != NULL || slots_commit(upload->slot, upload->on_trial) ? reason : flash_failed;
}

bool upload_receive(const Upload *upload, Ymodem *ymodem) {
    uint32_t room = slots_room(upload->slot);
    YmodemStatus status = YMODEM_SILENT;
    ymodem->size = 0;
    for (int i = 0; i < INVITATIONS && status == YMODEM_SILENT; i++) {
        log_print(HAL_STDOUT, "\n" UPLOAD_READY "%d board=%s firmware=%x room=%d signed=%d\n", UPLOAD_VERSION,
                  upload->board_name, upload->firmware_id, room, trust_is_required());
        status = ymodem_open(ymodem);
    }
    const char *reason = status == YMODEM_OK ? check_size(ymodem->size, room) : "no file came";
    if (reason == NULL)
        reason = receive_file(upload, ymodem);
    if (reason == NULL) {
        ymodem_close(ymodem);
        log_print(HAL_STDOUT, "\n" UPLOAD_ACCEPTED "\n");
        return true;
    }
    ymodem_cancel();
    log_print(HAL_STDOUT, "\n" UPLOAD_REFUSED);
    log_print(HAL_STDOUT, reason, ymodem->size, room);
    log_print(HAL_STDOUT, "\n");
    return false;
}
