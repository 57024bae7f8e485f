#include "qemu/scenario/channel.h"

#include "linker/support/report.h"
#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

enum { DESCRIBED_BYTES = 120 };

int channel_open_pipe(const char *path) {
    int descriptor = mkfifo(path, S_IRUSR | S_IWUSR) == 0 ? open(path, O_RDWR | O_NONBLOCK | O_CLOEXEC) : -1;
    if (descriptor < 0)
        report_fatal("cannot make the pipe %s: %s", path, strerror(errno));
    return descriptor;
}

static void drop_start(Buffer *buffer, size_t count) {
    if (count != 0)
        memmove(buffer->bytes, buffer->bytes + count, buffer->length - count + 1);
    buffer->length -= count;
}

void channel_exchange(Channel *channel) {
    drop_start(&channel->received, channel->taken);
    channel->taken = 0;
    if (channel->input < 0)
        return;

    /* One read takes all that a pipe can hold. */
    static uint8_t chunk[1 << 18];
    ssize_t length = read(channel->input, chunk, sizeof chunk);
    if (length > 0)
        buffer_append(&channel->received, chunk, (size_t)length);
    length = channel->unsent.length != 0
                 ? write(channel->output, channel->unsent.bytes, channel->unsent.length)
                 : 0;
    if (length > 0)
        drop_start(&channel->unsent, (size_t)length);
}

const char *channel_take_line(Channel *channel) {
    size_t start = channel->taken;
    if (!channel_find(channel, TEXT("\n")))
        return NULL;
    channel->received.bytes[channel->taken - 1] = '\0';
    return (const char *)channel->received.bytes + start;
}

bool channel_find(Channel *channel, Text text) {
    size_t start = channel->taken + channel->searched, length = channel->received.length;
    if (length - start < text.length)
        return false;
    const uint8_t *found = memmem(channel->received.bytes + start, length - start, text.bytes, text.length);
    if (found != NULL)
        channel->taken = (size_t)(found - channel->received.bytes) + text.length;
    channel->searched = found != NULL ? 0 : length - channel->taken - (text.length - 1);
    return found != NULL;
}

char *channel_describe_rest(const Channel *channel) {
    size_t length = channel->received.length;
    size_t start = length - channel->taken > DESCRIBED_BYTES ? length - DESCRIBED_BYTES : channel->taken;
    Buffer text = {0};
    buffer_printf(&text, "%s\"", start != channel->taken ? "..." : "");
    for (size_t i = start; i < length; i++) {
        uint8_t byte = channel->received.bytes[i];
        buffer_printf(&text, byte == '\n' ? "\\n" : byte < ' ' ? "\\x%02x" : "%c", byte);
    }
    buffer_printf(&text, "\"");
    return (char *)text.bytes;
}
