#include "linker/image/layout.h"

#include "boot/update/slots.h"
#include "linker/image/formats.h"
#include <sys/param.h>

/* This much on each side of the slots' border. Some programmers write only whole pages of this size. */
enum { BLANK_REACH = 256 };

_Static_assert(sizeof(SlotRecord) <= BLANK_REACH, "the blank must take in a whole record");

Segment layout_blank(const FlashLayout *layout, uint32_t archive_size) {
    uint32_t middle = layout->slots.start + (layout->slots.end - layout->slots.start) / 2;
    uint32_t start = MAX(middle - BLANK_REACH, layout->slots.start + archive_size);
    uint32_t end = MAX(middle + BLANK_REACH, start);
    Buffer blank = {0};
    buffer_fill(&blank, FORMAT_ERASED, end - start);
    return (Segment){start, buffer_text(&blank)};
}

/* The part of the segment that lies in the range. It may be empty. */
static Segment part_within(const Segment *segment, FlashRange range) {
    uint32_t start = MAX(segment->address, range.start), end = (uint32_t)MIN(segment_end(segment), range.end);
    if (start >= end)
        return (Segment){0};
    return (Segment){start, text_slice(segment->bytes, start - segment->address, end - segment->address)};
}

bool layout_covers_kept(const FlashLayout *layout, Segments segments) {
    for (size_t i = 0; i < segments.count; i++)
        if (part_within(&segments.items[i], layout->kept).bytes.length != 0)
            return true;
    return false;
}

bool layout_needs_kept(const FlashLayout *layout, Segments segments) {
    for (size_t i = 0; i < segments.count; i++)
        if (format_used_length(part_within(&segments.items[i], layout->kept).bytes) != 0)
            return true;
    return false;
}

Segments layout_around_kept(const FlashLayout *layout, Segments segments) {
    const FlashRange sides[] = {{layout->flash.start, layout->kept.start},
                                {layout->kept.end, layout->flash.end}};
    Segments around = {0};
    for (size_t side = 0; side < sizeof sides / sizeof *sides; side++) {
        for (size_t i = 0; i < segments.count; i++) {
            Segment part = part_within(&segments.items[i], sides[side]);
            if (part.bytes.length != 0)
                segments_add(&around, part);
        }
    }
    return around;
}

static size_t add_range(FlashRange *ranges, size_t count, uint32_t start, uint32_t end) {
    if (start < end)
        ranges[count++] = (FlashRange){start, end};
    return count;
}

size_t layout_erasures(const FlashLayout *layout, Segments segments,
                       FlashRange ranges[LAYOUT_MOST_ERASURES]) {
    uint32_t end = (uint32_t)segment_end(&segments.items[segments.count - 1]);
    bool reaches_slots = end >= layout->slots.start;
    if (reaches_slots)
        end = MAX(end, layout->slots.end);
    FlashRange kept = layout_needs_kept(layout, segments) ? (FlashRange){end, end} : layout->kept;
    size_t count = add_range(ranges, 0, layout->flash.start, MIN(end, kept.start));
    count = add_range(ranges, count, kept.end, end);
    return reaches_slots ? count : add_range(ranges, count, layout->slots.start, layout->slots.end);
}
