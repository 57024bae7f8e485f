#include "qemu/answerer.h"

#include "linker/support/report.h"
#include "qemu/network/hostlink.h"
#include <errno.h>
#include <glib.h>
#include <signal.h>
#include <unistd.h>

enum { DISK_DESCRIPTOR = STDERR_FILENO + 1, WIRE_DESCRIPTOR };

enum { MICROSECONDS_IN_A_MILLISECOND = 1000 };

/* The program only learns that its device failed, so the cause is told here, once. */
static ChannelAnswer outcome(const Disk *disk, bool is_done) {
    static bool has_failed;
    if (!is_done && !has_failed)
        report_note("cannot use %s: %s", disk->name, strerror(errno));
    has_failed |= !is_done;
    return is_done ? CHANNEL_DONE : CHANNEL_FAILED;
}

static ChannelAnswer answer_for_disk(Disk *disk, ChannelMessage *message) {
    if ((message->code == CHANNEL_READ || message->code == CHANNEL_WRITE) &&
        message->block >= disk->block_count)
        return CHANNEL_FAILED;
    switch (message->code) {
    case CHANNEL_VOLUME:
    case CHANNEL_ROLL_BACK:
        disk_roll_back(disk);
        message->count = disk->block_count;
        return CHANNEL_DONE;
    case CHANNEL_READ:
        return outcome(disk, disk_read(disk, message->block, message->bytes));
    case CHANNEL_WRITE:
        disk_write(disk, message->block, message->bytes);
        return CHANNEL_DONE;
    case CHANNEL_DISCARD:
        return CHANNEL_DONE;
    case CHANNEL_COMMIT:
        return outcome(disk, disk_commit(disk));
    case CHANNEL_WIPE:
        return outcome(disk, disk_wipe(disk));
    default:
        return CHANNEL_ABSENT;
    }
}

static ChannelAnswer answer(const EmulatorOptions *options, ChannelMessage *message) {
    if (message->code == CHANNEL_SEND || message->code == CHANNEL_RECEIVE)
        return hostlink_answer(message);
    if (message->code != CHANNEL_TIME)
        return options->disk != NULL ? answer_for_disk(options->disk, message) : CHANNEL_ABSENT;
    if (options->hides_date)
        return CHANNEL_ABSENT;
    uint64_t milliseconds = (uint64_t)(g_get_real_time() / MICROSECONDS_IN_A_MILLISECOND);
    message->block = (uint32_t)milliseconds;
    message->count = (uint32_t)(milliseconds >> 32);
    return CHANNEL_DONE;
}

/* A message is smaller than PIPE_BUF, so it is never split. */
static _Noreturn void serve(const EmulatorOptions *options, int questions, int answers, int wire) {
    setsid();
    dup2(questions, STDIN_FILENO);
    dup2(answers, STDOUT_FILENO);
    if (options->disk != NULL)
        options->disk->descriptor = dup2(options->disk->descriptor, DISK_DESCRIPTOR);
    else
        close(DISK_DESCRIPTOR);
    if (wire >= 0)
        hostlink_connect(dup2(wire, WIRE_DESCRIPTOR));
    closefrom(WIRE_DESCRIPTOR + (wire >= 0));
    for (ChannelMessage message; read(STDIN_FILENO, &message, sizeof message) == sizeof message;) {
        message.code = answer(options, &message);
        if (write(STDOUT_FILENO, &message, sizeof message) < 0)
            break;
    }
    _exit(0);
}

pid_t answerer_start(const EmulatorOptions *options, int questions, int answers, int wire) {
    sigset_t all, usual;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &usual);
    pid_t answerer = fork();
    if (answerer == 0)
        serve(options, questions, answers, wire);
    if (answerer < 0)
        report_fatal("cannot start a process: %s", strerror(errno));
    sigprocmask(SIG_SETMASK, &usual, NULL);
    close(questions);
    close(answers);
    return answerer;
}
