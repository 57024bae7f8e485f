#include "qemu/network/capture.h"

#include "linker/support/descriptor.h"
#include "linker/support/report.h"
#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <unistd.h>

#define PCAP_MAGIC 0xA1B2C3D4u

enum { PCAP_VERSION_2_4 = 4 << 16 | 2, PCAP_LONGEST_FRAME = 1 << 18, PCAP_ETHERNET = 1 };

static bool write_record(int descriptor, const uint32_t *words, size_t count, Text frame) {
    static Buffer record;
    record.length = 0;
    for (size_t i = 0; i < count; i++)
        buffer_append_u32(&record, words[i]);
    buffer_append(&record, frame.bytes, frame.length);
    for (size_t done = 0; done < record.length;) {
        ssize_t written = write(descriptor, record.bytes + done, record.length - done);
        if (written < 0)
            return false;
        done += (size_t)written;
    }
    return true;
}

Capture capture_open(const char *path) {
    if (path == NULL)
        return (Capture){.descriptor = -1};
    static const uint32_t header[] = {PCAP_MAGIC, PCAP_VERSION_2_4, 0, 0, PCAP_LONGEST_FRAME, PCAP_ETHERNET};
    int descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (descriptor < 0 || !write_record(descriptor, header, G_N_ELEMENTS(header), TEXT("")))
        report_fatal("cannot write %s: %s", path, strerror(errno));
    return (Capture){path, descriptor_raise(descriptor)};
}

void capture_add(Capture *capture, Text frame) {
    if (capture->descriptor < 0)
        return;
    int64_t now = g_get_real_time();
    uint32_t header[] = {(uint32_t)(now / G_USEC_PER_SEC), (uint32_t)(now % G_USEC_PER_SEC), frame.length,
                         frame.length};
    if (!write_record(capture->descriptor, header, G_N_ELEMENTS(header), frame)) {
        report_note("cannot write %s: %s; it records no more", capture->path, strerror(errno));
        close(capture->descriptor);
        capture->descriptor = -1;
    }
}
